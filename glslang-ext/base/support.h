#pragma once

#include <cstdint>

namespace glslx {

/// Which compiler takes a stage or an extension.
enum class Support : uint8_t { Native, Upstream };

}  // namespace glslx
