#include "StandAlone/hand_off.h"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <cstring>

#include "StandAlone/report.h"
#include "StandAlone/text.h"

namespace glslx::command {
namespace {

constexpr const char* kFolderVariable = "GLSLANG_EXT_UPSTREAM";
/// The programs that were already run for this compile. One of them may be a copy of this one, or a script that runs
/// it.
constexpr const char* kTriedVariable = "GLSLANG_EXT_TRIED";

std::string environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

/// The entries of a list such as PATH, without empty ones.
std::vector<std::string> split_list(std::string_view list) {
  std::vector<std::string> entries;
  while (!list.empty()) {
    const std::string_view entry = list.substr(0, list.find(':'));
    if (!entry.empty()) entries.emplace_back(entry);
    list.remove_prefix(std::min(entry.size() + 1, list.size()));
  }
  return entries;
}

bool is_program(const std::string& path) {
  struct stat status {};
  return stat(path.c_str(), &status) == 0 && S_ISREG(status.st_mode) && access(path.c_str(), X_OK) == 0;
}

}  // namespace

void exclude_from_hand_off(const std::string& path) {
  setenv(kTriedVariable, (environment(kTriedVariable) + ":" + path).c_str(), 1);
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
      // Without --quiet, the input's name would go to standard output too.
      arguments_.insert(arguments_.end(), {argument.words[0], "/dev/stdout", "--quiet"});
    } else if (route != Route::Dropped) {
      arguments_.insert(arguments_.end(), argument.words.begin(), argument.words.end());
    }
  }
}

std::string HandOff::find_upstream() const {
  std::vector<std::optional<FileIdentity>> excluded{identify("/proc/self/exe")};
  for (const std::string& path : split_list(environment(kTriedVariable))) excluded.push_back(identify(path));

  std::vector<std::string_view> names{program_name(name_)};
  if (name_ == CommandName::Glslang) names.emplace_back("glslang");
  for (const std::string& folder :
       split_list(environment(kFolderVariable) + ":" GLSLANG_EXT_UPSTREAM_DIR ":" + environment("PATH"))) {
    for (const std::string_view name : names) {
      std::string path = (folder + "/").append(name);
      if (is_program(path) && std::ranges::count(excluded, identify(path)) == 0) return path;
    }
  }
  return {};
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
  execv(path.c_str(), const_cast<char* const*>(argv.data()));
  return fact + ", and " + quote(path) + " cannot be run: " + std::strerror(errno);
}

}  // namespace glslx::command
