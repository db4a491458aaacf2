// Valid shaders with one token changed must compile as upstream compiles them, unless a shader in Test/differences
// waives the difference.

#include <gtest/gtest.h>

#include <array>

#include "gtests/support/files.h"
#include "gtests/support/isolated.h"
#include "gtests/support/mutate.h"
#include "gtests/support/paths.h"
#include "gtests/support/upstream.h"
#include "gtests/support/waiver.h"

namespace glslx::test {
namespace {

using glslang_ext::Result;
using glslang_ext::Status;

/// A shader's mutants depend on its own name and code, so a new shader leaves the others' as they are.
Random random_for(const std::string& name, uint32_t seed) {
  std::vector<uint32_t> key(name.begin(), name.end());
  key.push_back(seed);
  std::array<uint32_t, 1> mixed{};
  std::seed_seq(key.begin(), key.end()).generate(mixed.begin(), mixed.end());
  return Random(mixed[0]);
}

class Mutants : public testing::Test {
 protected:
  void check_mutants_of(const std::filesystem::path& shader, const LibraryJob& original) {
    const std::string name = shader.stem();
    const SeedRange seeds = seeds_to_test(12);
    std::vector<LibraryJob> jobs;
    std::vector<LibraryJob> upstream_jobs;
    for (uint32_t seed = seeds.first; seed < seeds.end; ++seed) {
      Random random = random_for(name, seed);
      jobs.push_back(original.with_text(mutate_token(original.text(), random)));
      upstream_jobs.push_back(jobs.back().unoptimised());
    }

    const std::vector<std::optional<Result>> upstream = compile_isolated(upstream_jobs, upstream_compile);
    for (size_t i = 0; i < jobs.size(); ++i) {
      const std::string fault = fault_of(jobs[i], upstream[i]);
      if (fault.empty()) continue;
      const auto file = std::filesystem::path(kBuildDir) / "random" /
                        fill("$0-$1$2", {name, std::to_string(seeds.first + i), shader.extension().string()});
      write_file(file, jobs[i].text());
      ADD_FAILURE() << file.string() << ": " << fault;
    }
  }

  size_t count_ = 0;
  size_t accepted_ = 0;
  size_t waived_ = 0;

 private:
  std::string fault_of(const LibraryJob& job, const std::optional<Result>& upstream) {
    ++count_;
    const Result ours = job.compile(glslang_ext::compile);
    if (ours.status == Status::Unsupported) return "";
    if (ours.status == Status::Success) {
      ++accepted_;
      if (std::string error = validation_error(ours.words, ours.vulkan); !error.empty()) return error;
    }

    std::vector<Difference> differences = find_differences(job.text(), ours, upstream);
    if (differences.empty()) return "";
    if (ours.status == Status::Error) {
      // Otherwise neither compiler has a valid module for the shader.
      if (differences[0].kind != DifferenceKind::Accepts) return "";
      // One wrong token is one cause, whichever later lines it spoils.
      differences.resize(1);
    }
    for (const Difference& difference : differences) {
      if (!is_waived(waivers_, difference, job.text())) return describe(difference);
    }
    ++waived_;
    return "";
  }

  std::vector<Waiver> waivers_ = witnessed_waivers();
};

TEST_F(Mutants, CompileAsWithUpstream) {
  for (const ShaderFile& shader : all_test_shaders()) {
    const LibraryJob job = shader.library_job().with_matrices_as_written();
    // With intrinsics, a shader answers for its own instructions.
    if (!shader.values("upstream").empty() || job.text().find("spirv_") != std::string::npos) continue;
    if (job.compile(glslang_ext::compile).status != Status::Success) continue;
    // This also starts upstream for the shader's version and target, which the child processes inherit.
    ASSERT_EQ(job.unoptimised().compile(upstream_compile).status, Status::Success) << shader.path();
    check_mutants_of(shader.path(), job);
  }
  EXPECT_GT(accepted_, 0U);
  std::printf("%zu mutants: %zu accepted, %zu with a waived difference\n", count_, accepted_, waived_);
}

}  // namespace
}  // namespace glslx::test
