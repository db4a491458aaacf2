// Random programs must give the same bytes on lavapipe, however they were compiled.

#include <gtest/gtest.h>

#include "gtests/random/program.h"
#include "gtests/support/compile.h"
#include "gtests/support/files.h"
#include "gtests/support/kernel.h"
#include "gtests/support/paths.h"
#include "gtests/support/random.h"
#include "gtests/support/upstream.h"
#include "gtests/support/waiver.h"

namespace glslx::test {
namespace {

std::vector<std::byte> pixels_and_output_of(const RandomProgram& program, const Words& module) {
  glslang_ext::Options options;
  options.stage = glslang_ext::Stage::Vertex;
  auto [bytes, output] = lavapipe().draw({.vertex = compile_valid(kCoveringVertexShader, options),
                                          .fragment = module,
                                          .input = program.input,
                                          .output_size = program.output_size,
                                          .size = {8, 1},
                                          .constants = program.constants});
  bytes.insert(bytes.end(), output.begin(), output.end());
  return bytes;
}

std::vector<std::byte> output_of(const RandomProgram& program, const Words& module) {
  // LLVM's passes would take most of the time.
  setenv("GALLIVM_PERF", "nopt", 0);
  if (program.stage == ProgramStage::Fragment) return pixels_and_output_of(program, module);
  return lavapipe().run(
      {.module = module, .input = program.input, .output_size = program.output_size, .constants = program.constants});
}

void expect_equal_outputs(const RandomProgram& program, glslang_ext::Options options) {
  const Words plain = compile_valid(program.source, options);
  const std::vector<std::byte> expected = output_of(program, plain);
  ASSERT_NE(expected, std::vector<std::byte>(expected.size())) << "the program did not run";

  options.optimisation = glslang_ext::Optimisation::Speed;
  const Words optimised = compile_valid(program.source, options);
  EXPECT_TRUE(output_of(program, optimised) == expected) << "-O changes the output";

  options.matrices.target = glslang_ext::MatrixTarget::Emulate;
  options.matrices.subgroup_size = lavapipe_subgroup_size();
  const Words emulated = compile_valid(program.source, options);
  EXPECT_TRUE(emulated == optimised || output_of(program, emulated) == expected) << "emulation changes the output";

  // Upstream writes invalid specialization expressions, and more often for older targets.
  const glslang_ext::Stage stage = options.stage;
  options = vulkan13();
  options.stage = stage;
  options.macros = {{"FOR_UPSTREAM", "1"}};
  const glslang_ext::Result upstream = upstream_compile({{"test.comp", program.source}}, options);
  ASSERT_EQ(upstream.status, glslang_ext::Status::Success) << "upstream: " << upstream.diagnostics.at(0).message;
  if (const std::string error = spirv_val_error(upstream.words); !error.empty()) {
    const Difference difference{DifferenceKind::WritesInvalid, split_lines(error).at(0)};
    ASSERT_TRUE(is_waived(witnessed_waivers(), difference, program.source)) << describe(difference);
    GTEST_SKIP() << "upstream: " << error;
  }
  if (output_of(program, upstream.words) != expected) {
    const Difference difference{DifferenceKind::Values, "output buffer"};
    ASSERT_TRUE(is_waived(witnessed_waivers(), difference, program.source)) << describe(difference);
    GTEST_SKIP() << "upstream computes other values";
  }
}

void check_program(uint32_t seed, ProgramStage stage) {
  const RandomProgram program = random_program(seed, stage);
  const bool is_fragment = stage == ProgramStage::Fragment;
  // The file stays if the test fails or crashes.
  const auto file =
      std::filesystem::path(kBuildDir) / "random" / (std::to_string(seed) + (is_fragment ? ".frag" : ".comp"));
  write_file(file, program.source);

  // Before SPIR-V 1.4, a copy between layouts goes member by member.
  glslang_ext::Options options;
  options.stage = is_fragment ? glslang_ext::Stage::Fragment : glslang_ext::Stage::Compute;
  options.vulkan = seed % 2 == 0 ? glslang_ext::VulkanVersion::V1_3 : glslang_ext::VulkanVersion::V1_1;
  expect_equal_outputs(program, options);
  if (!testing::Test::HasFailure()) std::filesystem::remove(file);
}

using Programs = testing::TestWithParam<uint32_t>;

TEST_P(Programs, GiveOneOutput) { check_program(GetParam(), ProgramStage::Compute); }

TEST_P(Programs, GiveOnePicture) { check_program(GetParam(), ProgramStage::Fragment); }

INSTANTIATE_TEST_SUITE_P(Seed, Programs, testing::Range(seeds_to_test(40).first, seeds_to_test(40).end),
                         testing::PrintToStringParamName());

}  // namespace
}  // namespace glslx::test
