#include "gtests/platforms/record.h"

#include <algorithm>
#include <random>

#include "StandAlone/arguments.h"
#include "StandAlone/job.h"
#include "StandAlone/job_list.h"
#include "gtests/support/files.h"
#include "gtests/support/paths.h"

namespace glslx::test {
namespace {

namespace fs = std::filesystem;

/// FNV-1a. `std::hash` differs between libraries.
std::string hash_of(std::string_view bytes) {
  uint64_t hash = 0xCBF29CE484222325;
  for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
  return std::to_string(hash);
}

std::string outcome_of(std::string_view output, std::string_view messages) {
  return (output.empty() ? "none\t" : "module\t") + hash_of(output) + "\t" + hash_of(messages);
}

/// Does what glslangValidator does, short of writing files and calling SPIRV-Tools.
std::string compile_line(const std::string& line) {
  std::vector<std::string> words = command::split_job_list(line).at(0).arguments;
  std::vector<char*> pointers(words.size());
  std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
  constexpr auto kName = command::CommandName::Glslang;
  command::Command command;
  if (const auto stop = parse_arguments(kName, match_arguments(kName, pointers), command))
    return outcome_of("", stop->message);
  command.validate = command.print_assembly = command.uses_spirv_opt = false;

  std::string output;
  std::string messages;
  for (const command::Job& job : run_jobs(command, nullptr)) {
    for (const command::OutputFile& file : job.outputs) output += file.contents;
    messages += format_diagnostics(job.diagnostics, glslang_ext::MessageStyle::Glslang);
  }
  return outcome_of(output, messages);
}

std::string arguments_in(const fs::path& shader) {
  constexpr std::string_view kKey = "// args:";
  for (const std::string& line : split_lines(read_file(shader))) {
    if (line.starts_with(kKey)) return line.substr(kKey.size());
  }
  return "-V --target-env vulkan1.3";
}

/// Paths from Test/, with forward slashes.
std::vector<std::string> all_shaders() {
  std::vector<std::string> names;
  for (const fs::path& path : fs::recursive_directory_iterator(kTestDir)) {
    for (uint8_t stage = 0; stage < static_cast<uint8_t>(Stage::Count); ++stage) {
      if (path.extension() == std::string(".") + info(Stage{stage}).file_ending)
        names.push_back(path.lexically_relative(kTestDir).generic_string());
    }
  }
  std::ranges::sort(names);
  return names;
}

/// F is any float, S a small one, D a double and I an exponent.
constexpr const char* kConstantExpressions[] = {
    "sin(F)",       "cos(F)",         "tan(F)",       "asin(S)",
    "acos(S)",      "atan(F)",        "atan(F, F)",   "sinh(S)",
    "cosh(S)",      "tanh(S)",        "asinh(F)",     "acosh(F)",
    "atanh(S)",     "exp(S)",         "exp2(S)",      "log(F)",
    "log2(F)",      "pow(S, S)",      "sqrt(D)",      "mod(D, D)",
    "roundEven(D)", "inversesqrt(D)", "fma(D, D, D)", "fma(F, F, F)",
    "ldexp(D, I)",  "D / D",          "F * F - F",    "F * 0 / 0",
    "int64_t(D)",   "float16_t(S)",   "mix(D, D, S)", "length(dvec2(D, D))"};

std::string random_operand(char kind, std::mt19937& random) {
  const auto below = [&](uint32_t bound) { return static_cast<int>(random() % bound); };
  if (kind == 'F') return "uintBitsToFloat(" + std::to_string(random()) + "u)";
  if (kind == 'I') return std::to_string(below(2200) - 1100);
  std::string text = std::to_string(below(8) - 3) + ".";
  for (int digits = below(25); digits > 0; --digits) text += std::to_string(below(10));
  return kind == 'S' ? text : text + "e" + std::to_string(below(4) == 0 ? below(640) - 330 : below(6)) + "lf";
}

std::string compile_constants(std::string_view expression) {
  std::mt19937 random(1);
  std::string source = R"(#version 450
      #extension GL_EXT_shader_explicit_arithmetic_types : require
      layout(binding = 0) buffer B { double v; };
      void main() {)";
  for (int count = 0; count < 500; ++count) {
    source += "v = double(";
    for (const char letter : expression) {
      const bool is_operand = std::string_view("FSDI").find(letter) != std::string_view::npos;
      source += is_operand ? random_operand(letter, random) : std::string(1, letter);
    }
    source += ");\n";
  }
  const glslang_ext::Result result = glslang_ext::compile({{"constants.comp", source += "}"}}, {});
  return outcome_of({reinterpret_cast<const char*>(result.words.data()), result.words.size() * sizeof(uint32_t)},
                    format_diagnostics(result.diagnostics, glslang_ext::MessageStyle::Glslang));
}

}  // namespace

std::string platform_name() {
#ifdef __clang__
  std::string name = "Clang";
#else
  std::string name = "GCC";
#endif
#ifdef _LIBCPP_VERSION
  name += ", libc++";
#endif
#ifdef __aarch64__
  name += ", Arm";
#elif defined(__wasm__)
  name += ", WebAssembly";
#endif
  return command::os::kIsWindows ? name + ", Windows" : name;
}

std::vector<std::string> record_compiles() {
  std::vector<std::string> lines;
  const fs::path first_folder = fs::current_path();
  for (const std::string& name : all_shaders()) {
    const fs::path shader = fs::path(kTestDir) / name;
    // Messages and debug information hold the names of files.
    fs::current_path(shader.parent_path());
    const std::string arguments = arguments_in(shader) + " " + shader.filename().string() + " ";
    for (const char* mode : kRecordedModes) lines.push_back(name + "\t" + mode + "\t" + compile_line(arguments + mode));
  }
  fs::current_path(first_folder);
  for (const char* expression : kConstantExpressions)
    lines.push_back(expression + ("\tconstants\t" + compile_constants(expression)));
  return lines;
}

}  // namespace glslx::test
