#pragma once

#include <string>

#include "runner/device.h"

namespace glslx::test {

/// Lavapipe under the Khronos validation layer, opened on first use. It throws if the layer cannot be loaded.
const runner::Device& validated_lavapipe();

/// The errors that the layer has reported since the last call, one on each line.
std::string take_layer_errors();

}  // namespace glslx::test
