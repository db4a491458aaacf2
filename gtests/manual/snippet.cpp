#include "gtests/manual/snippet.h"

#include <filesystem>
#include <string>
#include <vector>

#include "glslang_ext/compile.h"
#include "gtests/support/paths.h"
#include "gtests/support/pattern.h"
#include "gtests/support/process.h"
#include "gtests/support/spirv.h"

namespace glslx::test {
namespace {

constexpr int kUsageStatus = 1;

struct SnippetOutcome {
  std::string verdict;  ///< Never "warning", since a module that gets one is also valid or invalid.
  bool has_warning = false;
  std::string messages;
};

SnippetOutcome compile_snippet(std::vector<std::string> command, const StatedVerdicts& stated, const TempDir& folder) {
  command.insert(command.end(), {"-V", "-S", stated.stage, "snippet.glsl", "-o", "snippet.spv"});
  for (const std::string& argument : split_arguments(stated.arguments)) command.push_back(argument);
  std::filesystem::remove(folder / "snippet.spv");
  const ProcessResult result = run_process(command, {.directory = folder.path()});
  const std::string messages = result.out + result.err;
  if (result.status < 0) return {"crashes", false, messages};
  // A slip in the comment must not count as an error in the shader.
  if (result.status != 0) return {result.status == kUsageStatus ? "wrong arguments" : "error", false, messages};

  const std::string minor = Pattern(R"(vulkan1\.(\d))").capture(stated.arguments).value_or("0");
  const std::string fault = spirv_val_error(to_words(read_file(folder / "snippet.spv")),
                                            static_cast<glslang_ext::VulkanVersion>(std::stoi(minor)));
  return {fault.empty() ? "valid" : "invalid", Pattern("(?i)^warning").found_in(messages), messages + fault};
}

}  // namespace

PageFaults wrong_verdicts(const FencedBlock& block, const TempDir& folder) {
  const auto unless_it_has = [&](const char* sign, const char* line) {
    return block.text.find(sign) == std::string::npos ? line : "";
  };
  folder.write("snippet.glsl",
               unless_it_has("#version", "#version 460\n") + block.text + unless_it_has("main(", "void main() {}\n"));

  PageFaults faults;
  const auto compare = [&](const std::string& who, const std::string& stated, const SnippetOutcome& outcome) {
    if (outcome.verdict == stated) return;
    faults.push_back(
        fault_at(block.line, "'" + who + ": " + stated + "' should be '" + outcome.verdict + "'\n" + outcome.messages));
  };
  const StatedVerdicts& stated = block.verdicts;
  SnippetOutcome ours = compile_snippet({kGlslangValidator, "--no-fallback"}, stated, folder);
  if (ours.has_warning && ours.verdict == "valid") ours.verdict = "warning";
  compare("ours", stated.ours, ours);

  // Of upstream, a page may tell either the warning or what the module is like.
  SnippetOutcome upstream = compile_snippet({kUpstreamGlslangValidator}, stated, folder);
  if (upstream.has_warning && stated.upstream == "warning") upstream.verdict = "warning";
  compare("upstream", stated.upstream, upstream);
  return faults;
}

}  // namespace glslx::test
