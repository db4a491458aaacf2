// Each scene of Test/drawing must give the same picture with our modules, plain and optimised, as with upstream's.

#include <gmock/gmock.h>

#include <algorithm>
#include <cstring>
#include <set>

#include "gtests/drawing/render.h"
#include "gtests/drawing/validated_device.h"
#include "gtests/support/difference.h"
#include "gtests/support/files.h"
#include "gtests/support/paths.h"
#include "gtests/support/pattern.h"
#include "gtests/support/process.h"
#include "gtests/support/shader_file.h"
#include "gtests/support/upstream.h"
#include "gtests/support/waiver.h"

namespace glslx::test {
namespace {

namespace fs = std::filesystem;

/// A scene is one file, and each of its shaders is compiled with one macro.
struct ScenePart {
  const char* macro;
  const char* ending;
  VkShaderStageFlagBits stage;
  bool is_second = false;
};
constexpr ScenePart kSceneParts[] = {{"VERTEX", "vert", VK_SHADER_STAGE_VERTEX_BIT},
                                     {"CONTROL", "tesc", VK_SHADER_STAGE_TESSELLATION_CONTROL_BIT},
                                     {"EVALUATION", "tese", VK_SHADER_STAGE_TESSELLATION_EVALUATION_BIT},
                                     {"GEOMETRY", "geom", VK_SHADER_STAGE_GEOMETRY_BIT},
                                     {"FRAGMENT", "frag", VK_SHADER_STAGE_FRAGMENT_BIT},
                                     {"SECOND_FRAGMENT", "frag", VK_SHADER_STAGE_FRAGMENT_BIT, true}};

class Scene {
 public:
  explicit Scene(const std::string& name) : file_("drawing/" + name), text_(read_file(file_.path())) {
    const std::map<std::string, bool*> flags = {{"samples", &settings_.has_samples},
                                                {"layers", &settings_.has_layers},
                                                {"views", &settings_.has_views},
                                                {"dual-source", &settings_.blends_two},
                                                {"feedback", &settings_.has_feedback}};
    for (const std::string& word : file_.values("draw")) *flags.at(word) = true;
  }

  const ShaderFile& file() const { return file_; }
  const std::string& text() const { return text_; }

  bool has(const ScenePart& part) const {
    return Pattern(std::string(R"(^#if.*\b)") + part.macro + R"(\b)").found_in(text_);
  }

  /// A scene without a vertex shader gets plain.vert. Anything but a valid module throws.
  glslang_ext::Result compile(const ScenePart& part, CompileFunction compiler, const std::string& further = "") const {
    std::vector<std::string> arguments = split_arguments(file_.value("args") + " " + further);
    const fs::path path = has(part) ? file_.path() : file_.path().parent_path() / "plain.vert";
    arguments.insert(arguments.end(), {"-S", part.ending, std::string("-D") + part.macro, path});
    glslang_ext::Result result = LibraryJob(command::CommandName::Glslang, arguments).compile(compiler);
    const std::string fault = result.status == glslang_ext::Status::Success
                                  ? validation_error(result.words, result.vulkan)
                                  : format_diagnostics(result.diagnostics, glslang_ext::MessageStyle::Glslang);
    if (!fault.empty()) throw std::runtime_error(part.macro + (" " + further + ": ") + fault);
    return result;
  }

  /// An error from the validation layer throws.
  runner::Picture draw(CompileFunction compiler, const std::string& further = "") const {
    SceneModules modules;
    for (const ScenePart& part : kSceneParts) {
      if (!has(part) && part.stage != VK_SHADER_STAGE_VERTEX_BIT) continue;
      (part.is_second ? modules.second_fragment : modules.stages[part.stage]) = compile(part, compiler, further).words;
    }
    runner::Picture picture;
    std::string faults;
    try {
      picture = render(validated_lavapipe(), settings_, modules);
    } catch (const std::runtime_error& error) {
      faults = error.what();
    }
    faults = take_layer_errors() + faults;
    if (!faults.empty()) throw std::runtime_error(faults);
    return picture;
  }

 private:
  ShaderFile file_;
  std::string text_;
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

std::vector<std::string> scene_names() {
  std::vector<std::string> names;
  for (const fs::path& path : files_in(fs::path(kTestDir) / "drawing", ".glsl")) names.push_back(path.filename());
  return names;
}

using Scenes = testing::TestWithParam<std::string>;

TEST_P(Scenes, LookAsWithUpstream) {
  const Scene scene(GetParam());
  const runner::Picture expected = scene.draw(upstream_compile);
  ASSERT_GT(fewest_colours(expected), 50U) << "next to nothing is drawn: " << save_picture(expected, GetParam());
  for (const std::string level : {"", "-O"}) {
    const runner::Picture ours = scene.draw(glslang_ext::compile, level);
    EXPECT_TRUE(ours.pixels == expected.pixels) << save_picture(ours, GetParam() + level) << " differs from "
                                                << save_picture(expected, GetParam() + "-upstream");
    EXPECT_TRUE(ours.output == expected.output) << "the output buffer differs " << level;
  }

  // An equal picture says nothing about a feature that leaves no trace in it.
  const std::vector<std::string> changes = scene.file().values("changed by");
  EXPECT_FALSE(changes.empty());
  for (const std::string& change : changes)
    EXPECT_FALSE(scene.draw(glslang_ext::compile, change) == expected) << change;
}

TEST_P(Scenes, HaveUpstreamsInterfaces) {
  const Scene scene(GetParam());
  std::vector<Difference> differences;
  for (const ScenePart& part : kSceneParts) {
    if (!scene.has(part)) continue;
    const auto found = find_differences(scene.text(), scene.compile(part, glslang_ext::compile),
                                        scene.compile(part, upstream_compile));
    differences.insert(differences.end(), found.begin(), found.end());
  }
  EXPECT_EQ(waiver_faults(waivers_of(scene.file()), differences, scene.text()), "");
}

INSTANTIATE_TEST_SUITE_P(, Scenes, testing::ValuesIn(scene_names()), shader_test_name);

TEST(ValidationLayer, ReportsStagesThatDoNotMatch) {
  // Each module alone is valid.
  EXPECT_THAT([] { Scene("invert-y.glsl").draw(glslang_ext::compile, "-DTINT_LOCATION=9"); },
              testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr("VUID-RuntimeSpirv-OpEntryPoint-08743")));
}

}  // namespace
}  // namespace glslx::test
