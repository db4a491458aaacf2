#pragma once

#include <vector>

#include "glslang_ext/compile.h"
#include "gtests/fuzz/input.h"

/// The library's options, as an input picks them. The first alternatives let the most shaders compile.
namespace glslx::test {

/// All but those for matrices.
glslang_ext::Options choose_options(Choices& choices, const Shaders& shaders);

/// For `Emulate`, or for `Auto` with one of `fuzzed_devices`. The first three choices are the target, the device and
/// the subgroup size.
glslang_ext::MatrixOptions choose_emulation(Choices& choices);

/// The devices that go by name, and two with what none of those has: tight limits, and VK_NV_cooperative_matrix2.
const std::vector<glslang_ext::Device>& fuzzed_devices();

}  // namespace glslx::test
