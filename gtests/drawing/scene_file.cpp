#include "gtests/drawing/scene_file.h"

#include <sstream>

#include "gtests/support/difference.h"
#include "gtests/support/files.h"
#include "gtests/support/paths.h"
#include "gtests/support/pattern.h"
#include "gtests/support/process.h"
#include "gtests/support/upstream.h"
#include "gtests/support/waiver.h"

namespace glslx::test {

SceneFile::SceneFile(const std::filesystem::path& path, std::span<const ScenePart> parts)
    : ShaderFile(path), text_(read_file(this->path())) {
  for (const ScenePart& part : parts) {
    if (Pattern(std::string(R"(^#if.*\b)") + part.macro + R"(\b)").found_in(text_)) parts_.push_back(part);
  }
}

glslang_ext::Result SceneFile::compile_part(const ScenePart& part, const std::filesystem::path& source,
                                            CompileFunction compiler, const std::string& further) const {
  std::vector<std::string> arguments = split_arguments(value("args") + " " + further);
  arguments.insert(arguments.end(), {"-S", part.ending, std::string("-D") + part.macro, source});
  glslang_ext::Result result = LibraryJob(command::CommandName::Glslang, arguments).compile(compiler);
  const std::string fault = result.status == glslang_ext::Status::Success
                                ? validation_error(result.words, result.vulkan)
                                : format_diagnostics(result.diagnostics, glslang_ext::MessageStyle::Glslang);
  if (!fault.empty()) throw std::runtime_error(part.macro + (" " + further + ": ") + fault);
  return result;
}

SceneModules SceneFile::modules(CompileFunction compiler, const std::string& further) const {
  SceneModules modules;
  for (const ScenePart& part : parts_) modules[part.macro] = compile_part(part, path(), compiler, further).words;
  return modules;
}

std::string SceneFile::reference_arguments() const { return values("reference").empty() ? "" : value("reference"); }

std::string SceneFile::interface_faults() const {
  std::vector<Difference> differences;
  for (const ScenePart& part : parts_) {
    const auto found = find_differences(text_, compile_part(part, path(), glslang_ext::compile, reference_arguments()),
                                        compile_part(part, path(), upstream_compile, reference_arguments()));
    differences.insert(differences.end(), found.begin(), found.end());
  }
  return waiver_faults(waivers_of(*this), differences, text_);
}

std::vector<std::string> scene_names(const std::string& folder) {
  std::vector<std::string> names;
  for (const auto& path : files_in(std::filesystem::path(kTestDir) / folder, ".glsl")) names.push_back(path.filename());
  return names;
}

std::vector<float> parse_numbers(const std::string& text) {
  std::istringstream stream(text);
  std::vector<float> numbers;
  for (float number = 0; stream >> number;) numbers.push_back(number);
  if (!stream.eof()) throw std::runtime_error("'" + text + "' is not a list of numbers");
  return numbers;
}

}  // namespace glslx::test
