#include "gtests/support/shader_file.h"

#include <algorithm>
#include <cctype>
#include <stdexcept>

#include "glslang-ext/base/stage.h"
#include "gtests/support/files.h"
#include "gtests/support/paths.h"
#include "gtests/support/pattern.h"
#include "gtests/support/process.h"

namespace glslx::test {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> shaders_in(const fs::path& folder) {
  std::vector<std::string> names;
  for (uint8_t stage = 0; stage < static_cast<uint8_t>(Stage::Count); ++stage) {
    const std::string ending = std::string(".") + info(Stage{stage}).file_ending;
    for (const fs::path& path : files_in(kTestDir / folder, ending)) names.push_back(folder / path.filename());
  }
  return names;
}

}  // namespace

ShaderFile::ShaderFile(const fs::path& path) : path_(kTestDir / path), lines_(split_lines(read_file(path_))) {}

std::vector<std::string> ShaderFile::values(std::string_view key) const {
  const Pattern comment("^// " + std::string(key) + R"(: \s*(.*\S))");
  std::vector<std::string> found;
  for (const std::string& line : lines_) {
    if (const auto value = comment.capture(line)) found.push_back(*value);
  }
  return found;
}

std::string ShaderFile::value(std::string_view key) const {
  const std::vector<std::string> found = values(key);
  if (found.size() != 1) throw std::runtime_error(path_.string() + " needs one '// " + std::string(key) + ":' comment");
  return found[0];
}

glslang_ext::VulkanVersion ShaderFile::vulkan() const {
  const std::string minor = Pattern(R"(\bvulkan1\.([0-4])\b)").capture(value("args")).value_or("0");
  return static_cast<glslang_ext::VulkanVersion>(std::stoi(minor));
}

Compiled ShaderFile::compile(const std::string& further) const {
  const TempDir folder;
  const fs::path output = folder / "out.spv";
  std::vector<std::string> command = split_arguments(value("args") + " " + further);
  command.insert(command.begin(), {kGlslangValidator, "--no-fallback"});
  command.insert(command.end(), {path_.filename(), "-o", output});
  const ProcessResult result = run_process(command, {.directory = path_.parent_path()});

  Compiled compiled{result.status, result.err + result.out};
  if (fs::exists(output)) compiled.module = to_words(read_file(output));
  return compiled;
}

Words ShaderFile::compile_valid(const std::string& further) const {
  const Compiled compiled = compile(further);
  if (compiled.status != 0 || !compiled.module) {
    throw std::runtime_error("exit status " + std::to_string(compiled.status) + ": " + compiled.messages);
  }
  const std::string error = validation_error(*compiled.module, vulkan());
  if (!error.empty()) throw std::runtime_error(error);
  return *compiled.module;
}

LibraryJob ShaderFile::library_job() const {
  std::vector<std::string> arguments = split_arguments(value("args"));
  arguments.push_back(path_);
  return {command::CommandName::Glslang, arguments};
}

std::vector<std::string> golden_shaders() { return shaders_in(""); }

std::vector<std::string> kernel_shaders() { return shaders_in("kernels"); }

std::vector<std::string> emulated_shaders() { return shaders_in("emulated"); }

std::vector<std::string> witness_shaders() { return shaders_in("differences"); }

std::vector<ShaderFile> all_test_shaders() {
  std::vector<ShaderFile> shaders;
  for (const auto& names : {golden_shaders(), kernel_shaders()}) {
    for (const std::string& name : names) shaders.emplace_back(name);
  }
  return shaders;
}

std::string shader_test_name(const testing::TestParamInfo<std::string>& info) {
  const fs::path path = info.param;
  std::string name = path.extension() == ".comp" ? path.stem() : path.filename();
  std::replace_if(
      name.begin(), name.end(), [](unsigned char c) { return !std::isalnum(c); }, '_');
  return name;
}

}  // namespace glslx::test
