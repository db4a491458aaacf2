// Valid shaders with one token changed must compile as upstream compiles them, unless a shader in Test/differences
// waives the difference.

#include <gtest/gtest.h>

#include <array>
#include <stdexcept>

#include "gtests/support/files.h"
#include "gtests/support/interface.h"
#include "gtests/support/isolated.h"
#include "gtests/support/mutate.h"
#include "gtests/support/paths.h"
#include "gtests/support/pattern.h"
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

/// HLSL's offsets put a member into the padding after the last column of a matrix. Vulkan allows that with
/// scalarBlockLayout, but spirv-val counts the padding as part of the matrix. No waiver can say this, since a witness
/// must pass spirv-val.
bool uses_matrix_padding_as_upstream(const std::string& error, const Result& ours,
                                     const std::optional<Result>& upstream) {
  const auto member = Pattern(R"(Structure member (\d+) at offset \d+ overlaps previous member)").capture(error);
  if (!member || !upstream || upstream->status != Status::Success) return false;
  const Pattern follows_matrix("OpTypeStruct(?: %\\w+){" + *member + R"(}(?<=%mat\dv\dfloat) )");
  return follows_matrix.found_in(error) &&
         interface_of(Listing(ours.words)).facts == interface_of(Listing(upstream->words)).facts;
}

Result upstream_compile_without_debugger(const std::vector<glslang_ext::Source>& sources,
                                         const glslang_ext::Options& options) {
  glslang_ext::Options plain = options;
  plain.debug_info = glslang_ext::DebugInfo::Names;
  return upstream_compile(sources, plain);
}

/// spirv-val throws when it quotes the source of an error from debug information that has no text. Without that
/// information it gives its message.
std::vector<Difference> differences_of(const LibraryJob& job, const Result& ours,
                                       const std::optional<Result>& upstream) {
  try {
    return find_differences(job.text(), ours, upstream);
  } catch (const std::out_of_range&) {
    const Result plain = job.unoptimised().compile(upstream_compile_without_debugger);
    if (spirv_val_error(plain.words, plain.vulkan).empty()) throw;
    return find_differences(job.text(), ours, plain);
  }
}

class Mutants : public testing::Test {
 protected:
  void check_mutants_of(const ShaderFile& shader, const LibraryJob& original) {
    const std::string name = shader.path().stem();
    const bool has_hlsl_offsets = shader.value("args").find("--hlsl-offsets") != std::string::npos;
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
      const std::string fault = fault_of(jobs[i], upstream[i], has_hlsl_offsets);
      if (fault.empty()) continue;
      const auto file = std::filesystem::path(kBuildDir) / "random" /
                        fill("$0-$1$2", {name, std::to_string(seeds.first + i), shader.path().extension().string()});
      write_file(file, jobs[i].text());
      ADD_FAILURE() << file.string() << ": " << fault;
    }
  }

  size_t count_ = 0;
  size_t accepted_ = 0;
  size_t waived_ = 0;

 private:
  std::string fault_of(const LibraryJob& job, const std::optional<Result>& upstream, bool has_hlsl_offsets) {
    ++count_;
    const Result ours = job.compile(glslang_ext::compile);
    if (ours.status == Status::Unsupported) return "";
    if (ours.status == Status::Success) {
      ++accepted_;
      if (std::string error = validation_error(ours.words, ours.vulkan); !error.empty())
        return has_hlsl_offsets && uses_matrix_padding_as_upstream(error, ours, upstream) ? "" : error;
    }

    std::vector<Difference> differences = differences_of(job, ours, upstream);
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
    check_mutants_of(shader, job);
  }
  EXPECT_GT(accepted_, 0U);
  std::printf("%zu mutants: %zu accepted, %zu with a waived difference\n", count_, accepted_, waived_);
}

TEST_F(Mutants, MayUseThePaddingOfAMatrix) {
  const LibraryJob original = ShaderFile("hlsl-offsets.comp").library_job();
  const auto with_members = [&](const std::string& members) {
    return original.with_text("#version 460\nlayout(binding = 0) uniform U { " + members + " };\nvoid main() {}");
  };
  const LibraryJob job = with_members("float a; mat2 m; vec2 v;");
  const Result ours = job.compile(glslang_ext::compile);
  const std::string error = validation_error(ours.words, ours.vulkan);
  EXPECT_TRUE(uses_matrix_padding_as_upstream(error, ours, job.compile(upstream_compile))) << error;

  const Result other_offsets = with_members("float a; mat2 m; layout(offset = 48) vec2 v;").compile(upstream_compile);
  EXPECT_FALSE(uses_matrix_padding_as_upstream(error, ours, other_offsets));
}

}  // namespace
}  // namespace glslx::test
