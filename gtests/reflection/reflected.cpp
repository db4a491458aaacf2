#include "gtests/reflection/reflected.h"

#include <stdexcept>

#include "gtests/support/files.h"
#include "gtests/support/paths.h"
#include "gtests/support/process.h"
#include "gtests/unit/module_assembly.h"

namespace glslx::test {

std::vector<Words> modules_of_both(const std::string& ending, const std::string& source, const std::string& arguments) {
  const TempDir folder;
  const std::string shader = folder.write("shader." + ending, "#version 460\n" + source).string();
  const std::string output = (folder / "out.spv").string();
  std::vector<Words> modules;
  for (std::vector<std::string> command : {std::vector<std::string>{kGlslc, "--no-fallback"}, {kUpstreamGlslc}}) {
    for (const std::string& argument : split_arguments(arguments)) command.push_back(argument);
    command.insert(command.end(), {shader, "-o", output});
    const ProcessResult result = run_process(command);
    if (result.status != 0) throw std::runtime_error(command[0] + ": " + result.err);
    modules.push_back(to_words(read_file(output)));
  }
  return modules;
}

std::vector<glslang_ext::Reflection> reflections_of_both(const std::string& ending, const std::string& source,
                                                         const std::string& arguments) {
  const std::vector<Words> modules = modules_of_both(ending, source, arguments);
  return {glslang_ext::reflect(modules[0]).value(), glslang_ext::reflect(modules[1]).value()};
}

Words assembled_shader(const std::string& text, const std::string& declarations) {
  return spirv::assemble("OpCapability Shader\n" + declarations + "\nOpMemoryModel Logical GLSL450\n" + text, 0);
}

std::vector<std::string> descriptor_lines(const glslang_ext::Reflection& reflection) {
  const auto letters = [](glslang_ext::ResourceAccess access) {
    return std::string(access.reads ? "r" : "-") + (access.writes ? "w" : "-");
  };
  std::vector<std::string> lines;
  for (const glslang_ext::DescriptorBinding& each : reflection.descriptors) {
    lines.push_back(std::to_string(each.set) + "." + std::to_string(each.binding) + " " + each.name + " type " +
                    std::to_string(static_cast<uint32_t>(each.descriptor_type)) + " x" +
                    std::to_string(each.count.value) + " declared " + letters(each.declared_access) +
                    (each.is_used ? " does " + letters(each.access) : " unused"));
  }
  return lines;
}

std::vector<std::string> requirement_lines(const glslang_ext::Reflection& reflection) {
  std::vector<std::string> lines;
  for (const glslang_ext::DeviceRequirement& requirement : reflection.requirements) {
    std::string& line = lines.emplace_back(requirement.cause + ":");
    for (const glslang_ext::DeviceSupport& each : requirement.alternatives) {
      line += " [1." + std::to_string(static_cast<int>(each.vulkan));
      for (const std::string& part : {each.extension, each.structure, each.member, each.flag}) {
        if (!part.empty()) line += " " + part;
      }
      line += "]";
    }
  }
  return lines;
}

}  // namespace glslx::test
