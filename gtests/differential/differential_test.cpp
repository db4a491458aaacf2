#include <algorithm>

#include "gtests/support/isolated.h"
#include "gtests/support/kernel.h"
#include "gtests/support/upstream.h"
#include "gtests/support/waiver.h"

namespace glslx::test {
namespace {

using glslang_ext::Result;
using glslang_ext::Status;

bool gives_other_values(const ShaderFile& shader, const Result& ours, const std::optional<Result>& upstream) {
  if (shader.values("run").empty() || !runs_on_lavapipe(shader.path())) return false;
  if (ours.status != Status::Success || !upstream || upstream->status != Status::Success) return false;
  if (!spirv_val_error(upstream->words, upstream->vulkan).empty()) return false;
  return run_kernel(shader, ours.words) != run_kernel(shader, upstream->words);
}

using Differential = testing::TestWithParam<std::string>;

TEST_P(Differential, AgreesOrSaysWhyNot) {
  const ShaderFile shader(GetParam());
  const std::vector<Waiver> waivers = waivers_of(shader);
  const LibraryJob job = shader.library_job().with_matrices_as_written();
  const Result ours = job.compile(glslang_ext::compile);
  if (ours.status == Status::Success) {
    ASSERT_EQ(validation_error(ours.words, ours.vulkan), "");
  }

  // A child process would have to start upstream anew for each shader.
  const bool may_crash = std::ranges::count(waivers, DifferenceKind::Crashes, &Waiver::kind) != 0;
  const std::optional<Result> upstream = may_crash ? compile_isolated({job.unoptimised()}, upstream_compile).at(0)
                                                   : job.unoptimised().compile(upstream_compile);

  std::vector<Difference> differences = find_differences(job.text(), ours, upstream);
  if (gives_other_values(shader, ours, upstream)) differences.push_back({DifferenceKind::Values, "output buffer"});
  const std::string faults = waiver_faults(waivers, differences, job.text());
  EXPECT_TRUE(faults.empty()) << faults << "A difference that is meant needs an '// upstream:' comment; see "
                              << "\"Differential tests\" in docs/testing.md.";
}

INSTANTIATE_TEST_SUITE_P(Shaders, Differential, testing::ValuesIn(golden_shaders()), shader_test_name);
INSTANTIATE_TEST_SUITE_P(Emulated, Differential, testing::ValuesIn(emulated_shaders()), shader_test_name);
INSTANTIATE_TEST_SUITE_P(Kernels, Differential, testing::ValuesIn(kernel_shaders()), shader_test_name);
INSTANTIATE_TEST_SUITE_P(Witnesses, Differential, testing::ValuesIn(witness_shaders()), shader_test_name);

}  // namespace
}  // namespace glslx::test
