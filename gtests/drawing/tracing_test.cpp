// Each scene of Test/tracing must record the same numbers with our modules, plain and optimised, as with upstream's.

#include <gmock/gmock.h>

#include <set>

#include "gtests/drawing/trace.h"
#include "gtests/drawing/validated_device.h"
#include "gtests/support/upstream.h"

namespace glslx::test {
namespace {

RayLogs trace_scene(const SceneFile& scene, CompileFunction compiler, const std::string& further) {
  const SceneModules modules = scene.modules(compiler, further);
  RayLogs logs;
  run_validated([&](const runner::Device& device) { logs = trace(device, modules); });
  return logs;
}

/// The numbers of the `// ray: X Y:` comments, by invocation. Several comments for one invocation continue each other.
std::map<size_t, std::vector<float>> stated_logs(const SceneFile& scene) {
  std::map<size_t, std::vector<float>> logs;
  for (const std::string& line : scene.values("ray")) {
    const size_t colon = line.find(':');
    const std::vector<float> place = parse_numbers(line.substr(0, colon));
    std::vector<float>& log = logs[static_cast<size_t>(place.at(1) * kLaunchSide + place.at(0))];
    for (const float number : parse_numbers(line.substr(colon + 1))) log.push_back(number);
  }
  return logs;
}

using Rays = testing::TestWithParam<std::string>;

TEST_P(Rays, RecordUpstreamsNumbers) {
  const SceneFile scene("tracing/" + GetParam(), tracing_parts());
  const RayLogs expected = trace_scene(scene, upstream_compile, scene.reference_arguments());
  EXPECT_GE(std::set(expected.begin(), expected.end()).size(), 8U) << "the rays hardly differ";

  // Agreement alone would not show that the scene does what it says.
  const auto stated = stated_logs(scene);
  EXPECT_GE(stated.size(), 2U);
  for (const auto& [ray, log] : stated) EXPECT_THAT(expected.at(ray), testing::ElementsAreArray(log)) << "ray " << ray;

  std::vector<std::string> variants = scene.values("also");
  variants.insert(variants.end(), {"", "-O"});
  for (const std::string& variant : variants) {
    const RayLogs ours = trace_scene(scene, glslang_ext::compile, variant);
    for (size_t ray = 0; ray < ours.size(); ++ray)
      ASSERT_THAT(ours[ray], testing::ElementsAreArray(expected[ray])) << "ray " << ray << " " << variant;
  }
}

TEST_P(Rays, HaveUpstreamsInterfaces) {
  EXPECT_EQ(SceneFile("tracing/" + GetParam(), tracing_parts()).interface_faults(), "");
}

INSTANTIATE_TEST_SUITE_P(, Rays, testing::ValuesIn(scene_names("tracing")), shader_test_name);

}  // namespace
}  // namespace glslx::test
