// Each scene of Test/drawing must give the same picture with our modules, plain and optimised, as with upstream's.

#include <gmock/gmock.h>

#include <algorithm>
#include <cstring>
#include <set>

#include "gtests/drawing/render.h"
#include "gtests/drawing/validated_device.h"
#include "gtests/support/files.h"
#include "gtests/support/paths.h"
#include "gtests/support/upstream.h"

namespace glslx::test {
namespace {

namespace fs = std::filesystem;

class Scene : public SceneFile {
 public:
  explicit Scene(const std::string& name) : SceneFile("drawing/" + name, drawing_parts()) {
    const std::map<std::string, bool*> flags = {
        {"samples", &settings_.has_samples},    {"layers", &settings_.has_layers},     {"views", &settings_.has_views},
        {"dual-source", &settings_.blends_two}, {"feedback", &settings_.has_feedback}, {"world", &settings_.has_world},
        {"heaps", &settings_.has_heaps}};
    for (const std::string& word : values("draw")) *flags.at(word) = true;
  }

  /// A scene without a vertex or mesh shader gets plain.vert. An error from the validation layer throws.
  runner::Picture draw(CompileFunction compiler, const std::string& further = "") const {
    SceneModules shaders = modules(compiler, further);
    if (!shaders.contains("VERTEX") && !shaders.contains("MESH"))
      shaders["VERTEX"] =
          compile_part({"VERTEX", "vert"}, path().parent_path() / "plain.vert", compiler, further).words;
    runner::Picture picture;
    run_validated([&](const runner::Device& device) { picture = render(device, settings_, shaders); });
    return picture;
  }

 private:
  SceneSettings settings_;
};

/// The number of different colours in the layer that has the fewest.
size_t fewest_colours(const runner::Picture& picture) {
  std::vector<uint32_t> layer(size_t{kSceneSide} * kSceneSide);
  size_t fewest = SIZE_MAX;
  for (size_t at = 0; at < picture.pixels.size(); at += std::span(layer).size_bytes()) {
    std::memcpy(layer.data(), &picture.pixels[at], std::span(layer).size_bytes());
    fewest = std::min(fewest, std::set(layer.begin(), layer.end()).size());
  }
  return fewest;
}

/// Writes a PAM file with the layers below each other, and returns its path.
fs::path save_picture(const runner::Picture& picture, const std::string& name) {
  fs::path path = fs::path(kBuildDir) / "drawing" / (name + ".pam");
  write_file(path, "P7\nWIDTH " + std::to_string(kSceneSide) + "\nHEIGHT " +
                       std::to_string(picture.pixels.size() / 4 / kSceneSide) +
                       "\nDEPTH 4\nMAXVAL 255\nTUPLTYPE RGB_ALPHA\nENDHDR\n" +
                       std::string(reinterpret_cast<const char*>(picture.pixels.data()), picture.pixels.size()));
  return path;
}

using Scenes = testing::TestWithParam<std::string>;

TEST_P(Scenes, LookAsWithUpstream) {
  const Scene scene(GetParam());
  const runner::Picture expected = scene.draw(upstream_compile, scene.reference_arguments());
  ASSERT_GT(fewest_colours(expected), 50U) << "next to nothing is drawn: " << save_picture(expected, GetParam());
  for (const std::string& numbers : scene.values("output")) {
    const std::vector<float> stated = parse_numbers(numbers);
    std::vector<float> found(stated.size());
    std::memcpy(found.data(), expected.output.data(), std::span(found).size_bytes());
    EXPECT_EQ(found, stated);
  }
  for (const std::string level : {"", "-O"}) {
    const runner::Picture ours = scene.draw(glslang_ext::compile, level);
    EXPECT_TRUE(ours.pixels == expected.pixels) << save_picture(ours, GetParam() + level) << " differs from "
                                                << save_picture(expected, GetParam() + "-upstream");
    EXPECT_TRUE(ours.output == expected.output) << "the output buffer differs " << level;
  }

  // An equal picture says nothing about a feature that leaves no trace in it.
  const std::vector<std::string> changes = scene.values("changed by");
  EXPECT_FALSE(changes.empty());
  for (const std::string& change : changes)
    EXPECT_FALSE(scene.draw(glslang_ext::compile, change) == expected) << change;
}

TEST_P(Scenes, HaveUpstreamsInterfaces) { EXPECT_EQ(Scene(GetParam()).interface_faults(), ""); }

INSTANTIATE_TEST_SUITE_P(, Scenes, testing::ValuesIn(scene_names("drawing")), shader_test_name);

TEST(ValidationLayer, ReportsStagesThatDoNotMatch) {
  // Each module alone is valid.
  EXPECT_THAT([] { Scene("invert-y.glsl").draw(glslang_ext::compile, "-DTINT_LOCATION=9"); },
              testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr("VUID-RuntimeSpirv-OpEntryPoint-08743")));
}

}  // namespace
}  // namespace glslx::test
