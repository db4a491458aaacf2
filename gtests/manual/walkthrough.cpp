#include "gtests/manual/walkthrough.h"

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "gtests/manual/snippet.h"
#include "gtests/support/files.h"
#include "gtests/support/paths.h"
#include "gtests/support/pattern.h"
#include "gtests/support/process.h"

namespace glslx::test {
namespace {

class Walkthrough {
 public:
  Walkthrough() {
    namespace fs = std::filesystem;
    for (const char* name : {"examples", "devices"})
      fs::copy(fs::path(kSourceDir) / name, folder_ / name, fs::copy_options::recursive);
    fs::create_directory(folder_ / "build");
    for (const char* name : {"bin", "benchmarks", "lib", "share"})
      fs::create_directory_symlink(fs::path(kBuildDir) / name, folder_ / "build" / name);
    // The commands also go by the names that they are installed under.
    fs::create_symlink(kGlslangValidator, home_ / "glslang-ext");
    fs::create_symlink(kGlslc, home_ / "glslang-ext-glslc");

    const char* system_path = std::getenv("PATH");
    environment_ = {{"PATH", home_.path().string() + ":" + kBuildDir + "/bin:" + kSpirvToolsDir + ":" +
                                 (system_path != nullptr ? system_path : "/usr/bin:/bin")},
                    {"HOME", home_.path()},
                    {"VK_DRIVER_FILES", kLavapipeManifest},
                    {"LP_NATIVE_VECTOR_WIDTH", "256"},
                    {"LD_LIBRARY_PATH", std::string(kToolsPrefix) + "/lib"},
                    {"VK_LAYER_PATH", kLayerDir},
                    {"VK_LAYER_CHECK_SHADERS_CACHING", "0"},
                    {"VK_INSTANCE_LAYERS", "VK_LAYER_KHRONOS_validation"}};
  }

  PageFaults run(const Page& page) {
    using Check = FencedBlock::Check;
    for (const FencedBlock& block : page.blocks) {
      if (!block.saved_as.empty()) folder_.write(block.saved_as, block.text);
      switch (block.check) {
        case Check::None: break;
        case Check::Succeeds:
        case Check::Fails: run_commands(block); break;
        case Check::Output: compare_output(block); break;
        case Check::Verdicts:
          for (std::string& fault : wrong_verdicts(block, folder_)) faults_.push_back(std::move(fault));
          break;
      }
    }
    report_unshown_warning();
    return std::move(faults_);
  }

 private:
  void run_commands(const FencedBlock& block) {
    report_unshown_warning();
    const ProcessResult result = run_process({"/usr/bin/env", "bash", "-e", "-c", block.text},
                                             {.directory = folder_.path(), .environment = environment_});
    printed_ = result.err + (result.err.empty() || result.err.ends_with('\n') ? "" : "\n") + result.out;
    // The shell has these statuses for a program that cannot be started, or that a signal ends.
    constexpr int kFirstShellStatus = 126;
    const bool is_refusal = result.status > 0 && result.status < kFirstShellStatus;
    if (block.check == FencedBlock::Check::Fails ? !is_refusal : result.status != 0) {
      faults_.push_back(
          fault_at(block.line, "the commands end with the status " + std::to_string(result.status) + "\n" + printed_));
    }
    if (validation_.found_in(printed_))
      faults_.push_back(fault_at(block.line, "the validation layer has a message\n" + printed_));
    unshown_warning_ = result.status == 0 && warning_.found_in(printed_) ? block.line : 0;
  }

  void compare_output(const FencedBlock& block) {
    if (warning_.found_in(block.text)) unshown_warning_ = 0;
    std::vector<std::string> unmatched = split_lines(printed_);
    for (std::string& line : unmatched) line = steady_part(line);
    std::string missing;
    for (const std::string& line : split_lines(block.text)) {
      if (gap_.found_in(line)) continue;
      if (const auto match = std::ranges::find(unmatched, steady_part(line)); match != unmatched.end()) {
        unmatched.erase(match);
      } else {
        missing += line + "\n";
      }
    }
    if (!missing.empty())
      faults_.push_back(fault_at(block.line, "the commands do not print\n" + missing + "but\n" + printed_));
  }

  void report_unshown_warning() {
    if (const size_t line = std::exchange(unshown_warning_, 0); line != 0)
      faults_.push_back(fault_at(line, "the commands give a warning that the page does not show\n" + printed_));
  }

  /// Times and rounding differ between machines, and with them the order of a table and the widths of its columns. In
  /// the source that a message quotes, the spaces place the caret.
  std::string steady_part(const std::string& line) const {
    return quoted_source_.found_in(line) ? line : varying_.erase_from(line);
  }

  const Pattern varying_{R"([0-9.]+ [mu]?s\b(?: +[0-9.e+-]+)?|[0-9.e+-]+ GFLOP/s|median of \d+|)"
                         R"(largest difference [0-9.e-]+|\(LLVM[^)]*\)|(?<=\.\d{3})\d+| )"};
  const Pattern quoted_source_{R"(^ +\d* \| )"};
  const Pattern gap_{R"(^ *(?:\.\.\.)?$)"};
  const Pattern warning_{R"((?i)(?:^|: )warning:)"};
  const Pattern validation_{"VUID-|Validation (?:Error|Warning|Performance|Information)"};
  const TempDir folder_;
  const TempDir home_;  ///< So that no command writes to the user's.
  std::map<std::string, std::string> environment_;
  std::string printed_;         ///< By the last `sh` block.
  size_t unshown_warning_ = 0;  ///< The line of that block, until the page has shown its warning.
  PageFaults faults_;
};

}  // namespace

PageFaults walk_through(const Page& page) { return Walkthrough().run(page); }

}  // namespace glslx::test
