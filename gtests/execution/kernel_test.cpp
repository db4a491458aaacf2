#include "gtests/support/kernel.h"

#include <gmock/gmock.h>

#include <cstring>

#include "gtests/support/compile.h"

namespace glslx::test {
namespace {

std::vector<std::string> kernels(bool runnable) {
  std::vector<std::string> names = kernel_shaders();
  std::erase_if(names, [=](const std::string& name) { return runs_on_lavapipe(name) != runnable; });
  return names;
}

using Kernel = testing::TestWithParam<std::string>;

TEST_P(Kernel, ComputesItsValues) {
  const ShaderFile kernel(GetParam());
  EXPECT_EQ(sha256(run_kernel(kernel, kernel.compile_valid())), kernel.value("sha256"));
}

TEST_P(Kernel, ComputesThemWhenOptimised) {
  const ShaderFile kernel(GetParam());
  for (const char* level : {"-O", "-Os"}) {
    EXPECT_EQ(sha256(run_kernel(kernel, kernel.compile_valid(level))), kernel.value("sha256")) << level;
  }
}

INSTANTIATE_TEST_SUITE_P(, Kernel, testing::ValuesIn(kernels(true)), shader_test_name);

using NvKernel = testing::TestWithParam<std::string>;

TEST_P(NvKernel, IsValid) {
  EXPECT_THAT(disassemble(ShaderFile(GetParam()).compile_valid()), testing::HasSubstr("OpCooperativeMatrixMulAddNV"));
}

TEST_P(NvKernel, ComputesItsValuesAsKhr) {
  const ShaderFile kernel(GetParam());
  for (const std::string further : {"", "-O", "-g", "-gVS"}) {
    const Words module = kernel.compile_valid("--matrix-dialect=khr --subgroup-size=8 " + further);
    EXPECT_EQ(sha256(run_kernel(kernel, module)), kernel.value("sha256")) << further;
  }
}

INSTANTIATE_TEST_SUITE_P(, NvKernel, testing::ValuesIn(kernels(false)), shader_test_name);

TEST(BufferReference, ReadsAndWritesThroughPushedAddresses) {
  const Words module = compile_valid(R"(#version 460
    #extension GL_EXT_buffer_reference : require
    layout(local_size_x = 2) in;
    layout(constant_id = 7) const int factor = 1;
    layout(buffer_reference, buffer_reference_align = 4) buffer Numbers { int at[]; };
    layout(push_constant) uniform Addresses { Numbers source; Numbers target; };
    void main() { target.at[gl_GlobalInvocationID.x] = factor * source.at[3 - gl_GlobalInvocationID.x]; })");
  const std::array<int32_t, 4> input = {1, -2, 3, 40};
  std::array<int32_t, 4> output{};
  const std::vector<std::byte> bytes = lavapipe().run({.module = module,
                                                       .input = std::as_bytes(std::span(input)),
                                                       .output_size = sizeof output,
                                                       .groups = {2, 1, 1},
                                                       .constants = {{7, 5}}});
  std::memcpy(output.data(), bytes.data(), sizeof output);
  EXPECT_THAT(output, testing::ElementsAre(200, 15, -10, 5));
}

}  // namespace
}  // namespace glslx::test
