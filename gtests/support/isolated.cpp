#include "gtests/support/isolated.h"

#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <iomanip>
#include <stdexcept>

#include "gtests/support/files.h"

namespace glslx::test {
namespace {

constexpr unsigned kSecondsForAJob = 60;

void write_result(std::ostream& file, const glslang_ext::Result& result) {
  const auto found =
      std::ranges::find(result.diagnostics, glslang_ext::Severity::Error, &glslang_ext::Diagnostic::severity);
  const glslang_ext::Diagnostic error = found == result.diagnostics.end() ? glslang_ext::Diagnostic{} : *found;
  file << static_cast<int>(result.status) << ' ' << static_cast<int>(result.vulkan) << ' ' << error.location.line << ' '
       << std::quoted(error.message) << ' ' << result.words.size() << ' ';
  file.write(reinterpret_cast<const char*>(result.words.data()),
             static_cast<std::streamsize>(result.words.size() * sizeof(uint32_t)));
  file.flush();
}

std::optional<glslang_ext::Result> read_result(std::istream& file) {
  int status = 0;
  int vulkan = 0;
  size_t word_count = 0;
  glslang_ext::Diagnostic error;
  if (!(file >> status >> vulkan >> error.location.line >> std::quoted(error.message) >> word_count)) return {};

  glslang_ext::Result result;
  result.status = static_cast<glslang_ext::Status>(status);
  result.vulkan = static_cast<glslang_ext::VulkanVersion>(vulkan);
  if (result.status != glslang_ext::Status::Success) result.diagnostics = {error};
  result.words.resize(word_count);
  file.ignore().read(reinterpret_cast<char*>(result.words.data()),
                     static_cast<std::streamsize>(word_count * sizeof(uint32_t)));
  return result;
}

}  // namespace

std::vector<std::optional<glslang_ext::Result>> compile_isolated(const std::vector<LibraryJob>& jobs,
                                                                 CompileFunction compiler) {
  std::vector<std::optional<glslang_ext::Result>> results;
  while (results.size() < jobs.size()) {
    const TempDir folder;
    const pid_t child = fork();
    if (child == 0) {
      std::ofstream file(folder / "results", std::ios::binary);
      for (size_t i = results.size(); i < jobs.size(); ++i) {
        alarm(kSecondsForAJob);
        write_result(file, jobs[i].compile(compiler));
      }
      _exit(0);
    }
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) != child) throw std::runtime_error("cannot run a child process");
    std::ifstream file(folder / "results", std::ios::binary);
    while (auto result = read_result(file)) results.push_back(std::move(result));
    if (status != 0) results.emplace_back();
  }
  return results;
}

}  // namespace glslx::test
