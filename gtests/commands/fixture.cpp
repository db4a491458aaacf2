#include "gtests/commands/fixture.h"

#include <algorithm>

namespace glslx::test {

std::string shader(std::string_view body) {
  return "#version 450\n"
         "layout(binding = 0) buffer Data { int v[]; };\n"
         "int twice(int x) { return 2 * x; }\n"
         "void main() {\n" +
         std::string(body) + "\n}\n";
}

std::string shader_with(std::string_view directives) {
  return "#version 450\n#extension GL_GOOGLE_include_directive : enable\n" + std::string(directives) +
         "\nvoid main() {}\n";
}

void PrintTo(const ProcessResult& result, std::ostream* stream) {
  *stream << "status " << result.status << ", stdout " << testing::PrintToString(result.out) << ", stderr "
          << testing::PrintToString(result.err);
}

CommandTest::CommandTest() {
  add("good.comp", shader());
  add("wrong.comp", shader("v[0] = missing;"));
  add("warns.comp", shader_with("#extension GL_NO_such_extension : enable"));
}

ProcessResult CommandTest::run(const std::string& program, const std::string& arguments,
                               const std::string& input) const {
  std::vector<std::string> command = split_arguments("--no-fallback " + arguments);
  command.insert(command.begin(), program);
  return run_process(command, {.directory = folder_.path(), .input = input});
}

ProcessResult CommandTest::run_upstream(const std::string& program, const std::string& arguments) const {
  std::vector<std::string> command = split_arguments(arguments);
  command.insert(command.begin(), program);
  return run_process(command, {.directory = folder_.path()});
}

ProcessResult CommandTest::glslang(const std::string& arguments, const std::string& input) const {
  return run(kGlslangValidator, arguments, input);
}

ProcessResult CommandTest::glslc(const std::string& arguments, const std::string& input) const {
  return run(kGlslc, arguments, input);
}

ProcessResult CommandTest::shell(const std::string& script) const {
  return run_process({"/bin/sh", "-c", script}, {.directory = folder_.path(), .environment = {{"GLSLC", kGlslc}}});
}

void CommandTest::add(const std::string& name, std::string_view text) {
  folder_.write(name, text);
  added_.push_back(name);
}

std::string CommandTest::assembly(const std::string& name) const {
  const Words module = to_words(read(name));
  EXPECT_EQ(validation_error(module), "") << name;
  return disassemble(module);
}

std::vector<std::string> CommandTest::new_files() const {
  std::vector<std::string> names;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder_.path())) {
    const std::string name = entry.path().lexically_relative(folder_.path());
    if (!entry.is_directory() && std::find(added_.begin(), added_.end(), name) == added_.end()) names.push_back(name);
  }
  std::sort(names.begin(), names.end());
  return names;
}

}  // namespace glslx::test
