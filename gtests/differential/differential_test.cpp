#include "gtests/differential/interface.h"
#include "gtests/support/kernel.h"
#include "gtests/support/upstream.h"

namespace glslx::test {
namespace {

/// Empty if the compilers agree on the verdict, the interface and, for a kernel, the output.
std::string difference(const ShaderFile& shader, const std::optional<Words>& ours) {
  const glslang_ext::Result upstream = shader.library_job().unoptimised().compile(upstream_compile);
  if (upstream.status != glslang_ext::Status::Success) {
    return ours ? "only upstream refuses it: " + upstream.diagnostics.at(0).message : "";
  }
  if (!ours) return "only upstream accepts it";
  if (const std::string error = validation_error(upstream.words, shader.vulkan()); !error.empty()) {
    return "upstream writes " + error;
  }

  std::string found = interface_difference(interface_of(*ours), interface_of(upstream.words));
  const bool can_run = found.empty() && !shader.values("run").empty() && runs_on_lavapipe(shader.path());
  if (can_run && run_kernel(shader, *ours) != run_kernel(shader, upstream.words)) return "the output buffers differ";
  return found;
}

using Differential = testing::TestWithParam<std::string>;

TEST_P(Differential, AgreesOrSaysWhyNot) {
  const ShaderFile shader(GetParam());
  const glslang_ext::Result ours = shader.library_job().with_matrices_as_written().compile(glslang_ext::compile);
  std::optional<Words> module;
  if (ours.status == glslang_ext::Status::Success) {
    ASSERT_EQ(validation_error(ours.words, shader.vulkan()), "");
    module = ours.words;
  }

  const std::string found = difference(shader, module);
  if (shader.values("upstream").empty()) {
    EXPECT_TRUE(found.empty()) << found << "\nIf that is on purpose, give the reason in an '// upstream:' comment.";
  } else {
    EXPECT_FALSE(found.empty()) << "The compilers agree, so the '// upstream:' comment is out of date.";
  }
}

INSTANTIATE_TEST_SUITE_P(Shaders, Differential, testing::ValuesIn(golden_shaders()), shader_test_name);
INSTANTIATE_TEST_SUITE_P(Kernels, Differential, testing::ValuesIn(kernel_shaders()), shader_test_name);

}  // namespace
}  // namespace glslx::test
