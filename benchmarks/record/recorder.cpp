#include "benchmarks/record/recorder.h"

#include <cstdio>

#include "StandAlone/system/system.h"
#include "benchmarks/record/child.h"
#include "benchmarks/record/recording.h"

namespace glslx::benchmark {
namespace {

constexpr const char* kHelpWithoutJobs = R"(benchmark: no compile was recorded.
  If the build was up to date, clean it first.
  If it runs a compiler by its path, give it one of the stand-ins instead. With CMake's FindVulkan:
    -DVulkan_GLSLC_EXECUTABLE=%s/glslc
    -DVulkan_GLSLANG_VALIDATOR_EXECUTABLE=%s/glslangValidator
)";

/// The lock lasts only for this call.
Recording::Counts settle_and_count(const std::filesystem::path& list) {
  Recording recording(list);
  recording.settle();
  return recording.count();
}

}  // namespace

int record(const std::filesystem::path& list, const std::vector<std::string>& command) {
  namespace os = command::os;
  const Recording::Counts before = settle_and_count(list);
  os::set_environment(kJobListVariable, std::filesystem::absolute(list));
  os::set_environment("PATH", STAND_IN_FOLDER ":" + os::environment("PATH"));
  const int status = run_child(command);

  const Recording::Counts after = settle_and_count(list);
  std::fprintf(stderr, "benchmark: jobs added to %s: %zu\n", list.c_str(), after.jobs - before.jobs);
  if (after.left_out != before.left_out)
    std::fprintf(stderr, "benchmark: compiles left out, with a comment in the list: %zu\n",
                 after.left_out - before.left_out);
  if (const std::filesystem::path copies = Recording(list).folder_of_copies(); std::filesystem::exists(copies))
    std::fprintf(stderr, "benchmark: the sources that did not last are in %s\n", copies.c_str());
  if (status != 0 || after.jobs != before.jobs) return status;
  if (after.left_out == before.left_out) std::fprintf(stderr, kHelpWithoutJobs, STAND_IN_FOLDER, STAND_IN_FOLDER);
  return 1;
}

}  // namespace glslx::benchmark
