// Valid shaders with one token changed must get upstream's verdict, unless the difference is a known one.

#include <gtest/gtest.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>

#include "gtests/random/known_differences.h"
#include "gtests/support/files.h"
#include "gtests/support/mutate.h"
#include "gtests/support/paths.h"
#include "gtests/support/pattern.h"
#include "gtests/support/shader_file.h"
#include "gtests/support/upstream.h"

namespace glslx::test {
namespace {

using glslang_ext::Result;
using glslang_ext::Status;

/// The test shaders that both compilers accept. With intrinsics, a shader answers for its own instructions.
std::vector<LibraryJob> find_originals() {
  std::vector<LibraryJob> originals;
  for (const ShaderFile& shader : all_test_shaders()) {
    const LibraryJob job = shader.library_job().with_matrices_as_written();
    if (shader.values("upstream").empty() && job.text().find("spirv_") == std::string::npos &&
        job.compile(glslang_ext::compile).status == Status::Success &&
        job.unoptimised().compile(upstream_compile).status == Status::Success) {
      originals.push_back(job);
    }
  }
  return originals;
}

const glslang_ext::Diagnostic& first_error(const Result& result) {
  return *std::ranges::find(result.diagnostics, glslang_ext::Severity::Error, &glslang_ext::Diagnostic::severity);
}

/// Empty if our module is valid and the verdicts agree. Any verdict agrees with an invalid module from upstream.
std::string disagreement(const LibraryJob& job, const Result& ours) {
  const Result upstream = job.unoptimised().compile(upstream_compile);
  if (ours.status == Status::Unsupported || ours.status == upstream.status) return "";
  if (ours.status == Status::Success) return "upstream refuses: " + first_error(upstream).message;
  if (!validation_error(upstream.words, upstream.vulkan).empty()) return "";
  return fill("we refuse: $0: $1", {first_error(ours).name, first_error(ours).message});
}

/// One line for each job. They come from a child process, since some wrong shaders crash upstream.
std::vector<std::string> disagreements(const std::vector<LibraryJob>& jobs, const std::vector<Result>& ours) {
  std::vector<std::string> lines;
  while (lines.size() < jobs.size()) {
    const TempDir folder;
    const pid_t child = fork();
    if (child == 0) {
      std::ofstream file(folder / "lines");
      for (size_t i = lines.size(); i < jobs.size(); ++i) {
        alarm(20);
        const std::string text = disagreement(jobs[i], ours[i]);
        file << text.substr(0, text.find('\n')) << std::endl;
      }
      _exit(0);
    }
    int status = 0;
    if (waitpid(child, &status, 0) != child) throw std::runtime_error("cannot run upstream");
    std::ranges::move(split_lines(read_file(folder / "lines")), std::back_inserter(lines));
    if (status != 0) lines.emplace_back("upstream crashes");
  }
  return lines;
}

bool is_known(const std::string& message, const std::string& source) {
  const auto matches = [&](const char* pattern) { return Pattern(pattern).found_in(message); };
  return std::ranges::any_of(kKnownDifferences, matches) ||
         std::ranges::any_of(kKnownWithSource, [&](const KnownWithSource& known) {
           return matches(known.message) && Pattern(known.source).found_in(source);
         });
}

TEST(Mutants, GetUpstreamsVerdict) {
  constexpr uint32_t kBatch = 1000;
  const std::vector<LibraryJob> originals = find_originals();
  const SeedRange seeds = seeds_to_test(2 * kBatch);
  size_t accepted = 0;
  size_t known = 0;
  for (uint32_t first = seeds.first; first < seeds.end; first += kBatch) {
    std::vector<LibraryJob> jobs;
    std::vector<Result> ours;
    for (uint32_t seed = first; seed < std::min(first + kBatch, seeds.end); ++seed) {
      Random random(seed);
      const LibraryJob original = random.pick(originals);
      jobs.push_back(original.with_text(mutate_token(original.text(), random)));
      ours.push_back(jobs.back().compile(glslang_ext::compile));
    }

    const std::vector<std::string> found = disagreements(jobs, ours);
    for (size_t i = 0; i < jobs.size(); ++i) {
      accepted += ours[i].status == Status::Success;
      std::string fault = ours[i].status == Status::Success ? validation_error(ours[i].words, ours[i].vulkan) : "";
      if (fault.empty() && !found[i].empty()) {
        if (!is_known(found[i], jobs[i].text())) fault = found[i];
        known += fault.empty();
      }
      if (fault.empty()) continue;
      const auto file =
          std::filesystem::path(kBuildDir) / "random" / fill("mutant-$0.comp", {std::to_string(first + i)});
      write_file(file, jobs[i].text());
      ADD_FAILURE() << file.string() << ": " << fault;
    }
  }
  EXPECT_GT(accepted, 0U);
  std::printf("%u mutants: %zu accepted, %zu known differences\n", seeds.end - seeds.first, accepted, known);
}

}  // namespace
}  // namespace glslx::test
