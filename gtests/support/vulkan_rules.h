#pragma once

#include <string>

#include "gtests/support/spirv.h"

namespace glslx::test {

/// The first fault that a module has under those rules of Vulkan and SPIR-V that spirv-val omits; empty if it has none.
/// The module must pass spirv-val.
std::string broken_vulkan_rule(const Words& words);

}  // namespace glslx::test
