#include "StandAlone/hand_off.h"

#include <algorithm>
#include <cstring>

#include "StandAlone/programs.h"
#include "StandAlone/report.h"
#include "StandAlone/text.h"

namespace glslx::command {
namespace {

constexpr const char* kFolderVariable = "GLSLANG_EXT_UPSTREAM";
/// The programs that were already run for this compile. One of them may be a copy of this one, or a script that runs
/// it.
constexpr const char* kTriedVariable = "GLSLANG_EXT_TRIED";

}  // namespace

void exclude_from_hand_off(const std::string& path) {
  os::set_environment(kTriedVariable, os::environment(kTriedVariable) + os::kListSeparator + path);
}

HandOff::HandOff(CommandName name, std::span<const Argument> arguments) : name_(name) {
  for (const Argument& argument : arguments) {
    const Route route = argument.option != nullptr ? argument.option->route : Route::Passed;
    is_verbose_ |= argument.does(Action::Verbose);
    if (route == Route::Forbids) {
      obstacle_ = argument.text();
    } else if (route == Route::ForMatrices) {
      matrix_option_ = argument.text();
    } else if (route == Route::PassedAsPath && argument.value == kStandardStream) {
      // Windows has no path for standard output.
      if (os::kIsWindows) obstacle_ = "writing to standard output";
      // Without --quiet, the input's name would go to standard output too.
      arguments_.insert(arguments_.end(), {argument.words[0], "/dev/stdout", "--quiet"});
    } else if (route != Route::Dropped) {
      arguments_.insert(arguments_.end(), argument.words.begin(), argument.words.end());
    }
  }
}

std::string HandOff::find_upstream() const {
  std::vector<std::string> excluded = split_list(os::environment(kTriedVariable));
  excluded.push_back(os::own_path());

  std::vector<std::string_view> names{program_name(name_)};
  if (name_ == CommandName::Glslang) names.emplace_back("glslang");
  const std::string folders = os::environment(kFolderVariable) + os::kListSeparator + GLSLANG_EXT_UPSTREAM_DIR +
                              os::kListSeparator + os::environment("PATH");
  return find_program(names, split_list(folders), excluded);
}

std::string HandOff::run(const std::string& what, std::span<const Job> jobs) const {
  const std::string name(program_name(name_));
  const std::string fact = what + " is unsupported by glslang-ext";
  const bool has_matrices = std::ranges::any_of(jobs, &Job::may_have_matrices);
  const std::string_view obstacle = obstacle_.empty() && has_matrices ? matrix_option_ : obstacle_;
  if (!obstacle.empty()) return fact + ", and " + std::string(obstacle) + " rules out upstream " + name;
  const std::string path = find_upstream();
  if (path.empty()) {
    const char* package = name_ == CommandName::Glslc ? "shaderc (Debian: glslc)" : "glslang (Debian: glslang-tools)";
    return fact + ", and upstream " + name + " is not installed: install " + package +
           " or the Vulkan SDK, and put it on PATH or set " + kFolderVariable + " to its folder";
  }

  for (const Job& job : jobs) {
    if (!job.stream) continue;
    if (const int error = replay_stream(*job.stream); error != 0) {
      return fact + ", and upstream " + name + " cannot read " + quote(job.name) + " again: " + std::strerror(error);
    }
  }
  if (is_verbose_) print_message(name + ": compiling with " + path + ", because " + fact + "\n");
  exclude_from_hand_off(path);
  std::vector<const char*> argv{path.c_str()};
  argv.insert(argv.end(), arguments_.begin(), arguments_.end());
  argv.push_back(nullptr);
  const int error = os::run_in_place(path, argv.data());
  return fact + ", and " + quote(path) + " cannot be run: " + std::strerror(error);
}

}  // namespace glslx::command
