#include <array>
#include <cstring>

#include "StandAlone/files.h"
#include "StandAlone/programs.h"
#include "StandAlone/text.h"
#include "StandAlone/tools.h"
#include "StandAlone/word_format.h"
#include "api/spirv_tools/environment.h"

namespace glslx::command {
namespace {

using glslang_ext::spirv_tools::Environment;
using glslang_ext::spirv_tools::Goal;
using glslang_ext::spirv_tools::Outcome;
using Words = std::vector<uint32_t>;

/// The three standard streams of a program. Files, unlike pipes, cannot fill up and stall it.
class ScratchStreams {
 public:
  ScratchStreams() { files_.fill(os::Handle::None); }
  ~ScratchStreams() {
    for (const os::Handle file : files_) {
      if (file != os::Handle::None) os::close(file);
    }
  }
  ScratchStreams(const ScratchStreams&) = delete;
  ScratchStreams& operator=(const ScratchStreams&) = delete;

  int open(std::string_view input) {
    int error = open_copy(input, files_[0]);
    for (size_t index = 1; index < files_.size() && error == 0; ++index) error = os::open_scratch(files_[index]);
    return error;
  }

  std::span<const os::Handle> files() const { return files_; }

  FileContents written(Stream stream) const {
    const os::Handle file = files_[static_cast<size_t>(stream)];
    const int error = os::rewind(file);
    return error != 0 ? FileContents{{}, {}, error} : read_handle(file);
  }

 private:
  std::array<os::Handle, 3> files_{};
};

std::string find_tool(std::string_view name) {
  std::vector<std::string> folders = split_list(os::environment("PATH"));
  if (const std::string sdk = os::environment("VULKAN_SDK"); !sdk.empty()) folders.push_back(path_in(sdk, "bin"));
  return find_program({&name, 1}, folders);
}

/// Runs the program that `argv` starts with, on `input`.
Outcome run_tool(std::vector<const char*> argv, std::string_view input, std::string& output) {
  const std::string name = argv[0];
  const std::string path = find_tool(name);
  if (path.empty()) {
    return {false, name + " is not installed: install SPIRV-Tools or the Vulkan SDK, and put it on PATH"};
  }
  argv.insert(argv.end(), {"-", nullptr});
  ScratchStreams streams;
  int status = 0;
  int error = streams.open(input);
  if (error == 0) error = os::run_and_wait(path, argv.data(), streams.files(), status);
  if (error != 0) return {false, quote(path) + " cannot be run: " + std::strerror(error)};

  FileContents printed = streams.written(status == 0 ? Stream::Output : Stream::Error);
  if (printed.error != 0) return {false, "cannot read what " + name + " wrote: " + std::strerror(printed.error)};
  output = std::move(printed.text);
  if (status == 0) return {true, {}};
  std::erase(output, '\r');
  output.erase(output.find_last_not_of('\n') + 1);
  return {false, output.empty() ? name + " ended with status " + std::to_string(status) : output};
}

Outcome run_for_module(std::vector<const char*> argv, std::string_view input, Words& words) {
  argv.insert(argv.end(), {"-o", "-"});
  std::string bytes;
  Outcome outcome = run_tool(argv, input, bytes);
  if (!outcome.ok) return outcome;
  constexpr size_t kHeaderBytes = 5 * sizeof(uint32_t);
  if (bytes.size() < kHeaderBytes || bytes.size() % sizeof(uint32_t) != 0)
    return {false, std::string(argv[0]) + " wrote no module"};
  words.resize(bytes.size() / sizeof(uint32_t));
  std::memcpy(words.data(), bytes.data(), bytes.size());
  return outcome;
}

std::string bytes_of(const Words& words) { return format_words(words, WordFormat::Binary, ""); }

Outcome run_for_assembly(std::vector<const char*> argv, const Words& words, std::string& text) {
  Outcome outcome = run_tool(std::move(argv), bytes_of(words), text);
  if (!os::kIsWindows || !text.ends_with("\r\n")) return outcome;
  // The program wrote in text mode, which put a carriage return before each line feed.
  size_t kept = 0;
  for (size_t at = 0; at < text.size(); ++at) {
    if (text.compare(at, 2, "\r\n") != 0) text[kept++] = text[at];
  }
  text.resize(kept);
  return outcome;
}

Outcome run_validator(const Words& words, Environment environment) {
  std::vector<const char*> argv{"spirv-val", "--target-env", name_of(environment)};
#define VALIDATOR_OPTION(setter, option) argv.push_back(option);
#include "api/spirv_tools/validator_options.def"
#undef VALIDATOR_OPTION
  std::string unused;
  return run_tool(argv, bytes_of(words), unused);
}

Outcome run_optimiser(Words& words, Environment environment, Goal goal) {
  // spirv-opt takes only some of the validator's options.
  if (Outcome outcome = run_validator(words, environment); !outcome.ok) return outcome;
  const std::string target = std::string("--target-env=") + name_of(environment);
  std::vector<const char*> argv{"spirv-opt", target.c_str(), "--skip-validation", goal == Goal::Size ? "-Os" : "-O"};
  if (environment.preserve_bindings) argv.push_back("--preserve-bindings");
  return run_for_module(std::move(argv), bytes_of(words), words);
}

Outcome disassemble(const Words& words, std::string& text) { return run_for_assembly({"spirv-dis"}, words, text); }

Outcome disassemble_raw(const Words& words, std::string& text) {
  return run_for_assembly({"spirv-dis", "--raw-id", "--handle-unknown-opcodes"}, words, text);
}

Outcome assemble(const std::string& text, Words& words) {
  // The program takes no empty input.
  Outcome outcome =
      run_for_module({"spirv-as", "--target-env", "spv1.6", "--preserve-numeric-ids"}, text + "\n", words);
  // "error: 3: 14: text" becomes the library's "line 3: text".
  constexpr std::string_view kPrefix = "error: ";
  std::string& message = outcome.message;
  const size_t column = message.find(": ", kPrefix.size());
  const size_t rest = column == std::string::npos ? column : message.find(": ", column + 1);
  if (message.starts_with(kPrefix) && rest != std::string::npos)
    message.erase(column, rest - column).replace(0, kPrefix.size(), "line ");
  return outcome;
}

}  // namespace

bool has_validator() { return !find_tool("spirv-val").empty(); }

const SpirvTools* available_spirv_tools() {
  static constexpr SpirvTools kTools = {run_validator, run_optimiser, disassemble, disassemble_raw, assemble};
  return &kTools;
}

}  // namespace glslx::command
