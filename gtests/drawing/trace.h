#pragma once

#include "gtests/drawing/scene_file.h"
#include "runner/device.h"

namespace glslx::test {

inline constexpr uint32_t kLaunchSide = 8;

/// The shaders that a scene of rays may have.
std::vector<ScenePart> tracing_parts();

/// For each invocation, row by row, the numbers that its shaders have recorded.
using RayLogs = std::vector<std::vector<float>>;

/// Launches a square of invocations of the compute or the ray generation shader. docs/testing.md lists what the shaders
/// get.
RayLogs trace(const runner::Device& device, const SceneModules& modules);

}  // namespace glslx::test
