// Runs the fuzzers' targets without libFuzzer: on their seeds, and on damaged copies of them.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstring>

#include "gtests/fuzz/checks.h"
#include "gtests/fuzz/input.h"
#include "gtests/fuzz/mutate_input.h"
#include "gtests/fuzz/options.h"
#include "gtests/fuzz/seeds.h"
#include "gtests/fuzz/targets.h"

namespace glslx::test {
namespace {

using testing::IsSupersetOf;

const std::vector<std::string> kStages = {"comp", "vert", "tesc", "tese",  "geom",  "frag",  "task",
                                          "mesh", "rgen", "rint", "rahit", "rchit", "rmiss", "rcall"};

Report report_of(Target target, std::string_view input) {
  Report report;
  target(input, report);
  return report;
}

/// Returns what the undamaged seeds reach.
std::set<std::string> replay(Target target, const Seeds& seeds) {
  EXPECT_FALSE(seeds.empty());
  std::set<std::string> reached;
  for (const auto& [name, bytes] : seeds) {
    Report report = report_of(target, bytes);
    EXPECT_EQ(report.fault, "") << name;
    reached.merge(report.reached);

    Random random = random_for("damage " + name);
    const size_t place = random.below(bytes.size());
    EXPECT_EQ(report_of(target, bytes.substr(0, place)).fault, "") << name << " cut at " << place;
    const std::string damaged = random.one_in(2)
                                    ? mutate_input(bytes, random)
                                    : std::string(bytes).replace(place, 1, 1, static_cast<char>(random.bits()));
    EXPECT_EQ(report_of(target, damaged).fault, "") << name << " as " << testing::PrintToString(damaged);
  }
  return reached;
}

std::vector<std::string> subjects_of_emulation() {
  std::vector<std::string> subjects = {"workgroup scope",
                                       "SPV_KHR_cooperative_matrix",
                                       "SPV_NV_cooperative_matrix",
                                       "SPV_NV_cooperative_matrix2",
                                       "SPV_NV_tensor_addressing",
                                       "SPV_KHR_bfloat16",
                                       "SPV_EXT_float8",
                                       "SPV_EXT_ocp_microscaling_types",
                                       "all kept",
                                       "some kept",
                                       "split"};
  for (const int size : {4, 8, 16, 32, 64, 128}) subjects.push_back("subgroups of " + std::to_string(size));
  for (const glslang_ext::Device& device : fuzzed_devices()) subjects.push_back(device.name);
  return subjects;
}

TEST(Replay, Preprocessor) { EXPECT_THAT(replay(fuzz_preprocessor, source_seeds()), testing::Contains("includes")); }
TEST(Replay, Compile) { EXPECT_THAT(replay(fuzz_compile, source_seeds()), IsSupersetOf(kStages)); }
TEST(Replay, Emulate) { EXPECT_THAT(replay(fuzz_emulate, emulation_seeds()), IsSupersetOf(subjects_of_emulation())); }
TEST(Replay, Module) { EXPECT_THAT(replay(fuzz_module, module_seeds()), IsSupersetOf(subjects_of_emulation())); }

TEST(Replay, Link) {
  const std::set<std::string> reached = replay(fuzz_link, link_seeds());
  EXPECT_THAT(reached, IsSupersetOf(kStages));
  EXPECT_THAT(reached, IsSupersetOf({"several units", "fed input", "dropped output", "shared uniform block"}));
}

TEST(Replay, Replacement) {
  const std::set<std::string> reached = replay(fuzz_replacement, replacement_seeds());
  EXPECT_THAT(reached, IsSupersetOf(kStages));
  EXPECT_THAT(reached, IsSupersetOf({"shaderc's module", "shaderc's text", "includes", "reflection",
                                     "numbering by name", "glslang's handles"}));
  for (const std::string name : {"glslang's C interface", "glslang's C++ interface"})
    EXPECT_THAT(reached, IsSupersetOf({name, name + ", several stages", name + ", several units"}));
}

/// The header is short, so each of its bytes can be damaged.
TEST(Replay, Npy) {
  replay(fuzz_npy, npy_seeds());
  for (const auto& [name, bytes] : npy_seeds()) {
    for (size_t place = 0; place <= bytes.find('}'); ++place) {
      for (const char letter : {'9', ',', '(', '\'', '\xFF'}) {
        EXPECT_EQ(report_of(fuzz_npy, std::string(bytes).replace(place, 1, 1, letter)).fault, "")
            << name << " damaged at " << place;
      }
    }
  }
}

/// The reader refuses most random bytes, but takes one id in the place of another.
TEST(Replay, ReflectionWithWrongIds) {
  for (const auto& [name, seed] : module_seeds()) {
    // These have the same modules as other seeds.
    if (name.starts_with("device-")) continue;
    Random random = random_for(name);
    std::string_view bytes = seed;
    const Choices unused(bytes);
    const auto any_word = [&] { return random.below(bytes.size() / sizeof(uint32_t)) * sizeof(uint32_t); };
    for (int round = 0; round < 30; ++round) {
      std::string damaged(bytes);
      const size_t place = any_word();
      std::memcpy(&damaged[place], &bytes[any_word()], sizeof(uint32_t));
      EXPECT_EQ(report_of(fuzz_reflection, damaged).fault, "") << name << " damaged at " << place;
    }
  }
}

/// Once this test fails, `invalidity`, `guard_validator` and `ignoring_validator_leaks` are no longer needed.
TEST(Validator, ThrowsOnAFaultWithoutEmbeddedSource) {
  constexpr std::string_view kWrongOperand = R"(#version 460
#extension GL_EXT_spirv_intrinsics : require
spirv_instruction(id = 126) int negate(float x);
layout(binding = 0) buffer Data { float x; int n; };
void main() { n = negate(x); }
)";
  glslang_ext::Options options;
  options.debug_info = glslang_ext::DebugInfo::Debugger;
  const glslang_ext::Result result = glslang_ext::compile({{"a.comp", kWrongOperand}}, options);
  EXPECT_THAT(invalidity(result.words, result.vulkan), testing::HasSubstr("the validator throws"));
}

}  // namespace
}  // namespace glslx::test
