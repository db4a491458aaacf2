#include "gtests/emulation/emulated.h"

namespace glslx::test {
namespace {

TEST(Kernels, ComputeTheirValuesWithoutMatrices) {
  for (const std::string& name : kernel_shaders()) {
    const ShaderFile kernel(name);
    if (name.find("core-") != std::string::npos) continue;
    const Words module = kernel.compile_valid("--matrix-dialect=emulate --subgroup-size=8");
    const std::string text = disassemble(module);
    EXPECT_THAT(text, testing::Not(testing::HasSubstr("CooperativeMatrix"))) << name;
    EXPECT_EQ(text.find(" Workgroup\n") != std::string::npos,
              disassemble(kernel.compile_valid()).find(" Workgroup\n") != std::string::npos);
    EXPECT_EQ(sha256(run_kernel(kernel, module)), kernel.value("sha256")) << name;
  }
}

using EmulatedKernel = testing::TestWithParam<std::string>;

TEST_P(EmulatedKernel, ComputesItsValues) {
  const ShaderFile kernel(GetParam());
  const std::string emulate = "--matrix-dialect=emulate --subgroup-size=8 ";
  const Words module = kernel.compile_valid(emulate + "-Os");
  EXPECT_THAT(disassemble(module, Ids::Raw), testing::Not(testing::ContainsRegex(kEmulatedAway)));
  EXPECT_EQ(sha256(run_kernel(kernel, module)), kernel.value("sha256"));
  for (const char* further : {"", "-g", "-gVS"}) EXPECT_FALSE(kernel.compile_valid(emulate + further).empty());
}

INSTANTIATE_TEST_SUITE_P(, EmulatedKernel, testing::ValuesIn(emulated_shaders()), shader_test_name);

}  // namespace
}  // namespace glslx::test
