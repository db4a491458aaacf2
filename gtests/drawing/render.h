#pragma once

#include "gtests/drawing/scene_file.h"
#include "runner/device.h"

namespace glslx::test {

inline constexpr uint32_t kSceneSide = 48;

/// The words of a scene's `// draw:` comment.
struct SceneSettings {
  bool has_samples = false;   ///< Four for each pixel, which are resolved.
  bool has_layers = false;    ///< Two.
  bool has_views = false;     ///< Two, in two layers.
  bool blends_two = false;    ///< The second colour output scales what is there.
  bool has_feedback = false;  ///< Buffers 0 and 1 are the halves of the output.
  bool has_world = false;     ///< Ray queries get the acceleration structure.
  bool has_heaps = false;     ///< The resources are in descriptor heaps, and nothing is bound.
};

/// The shaders that a scene may have. With `SECOND_FRAGMENT`, a second subpass draws the triangles again.
std::vector<ScenePart> drawing_parts();

/// Draws four triangles that cut through each other, with a depth test. docs/testing.md lists what the
/// shaders get.
runner::Picture render(const runner::Device& device, const SceneSettings& settings, const SceneModules& modules);

}  // namespace glslx::test
