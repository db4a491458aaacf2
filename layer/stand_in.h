#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace glslx::layer {

/// A valid shader that does nothing, for the driver's handle of a module that is held back. The driver derives
/// identifiers and pipeline keys from it, so it holds a hash of the real module.
std::vector<uint32_t> stand_in_for(std::span<const uint32_t> words);

}  // namespace glslx::layer
