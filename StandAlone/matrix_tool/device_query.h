#pragma once

#include <optional>
#include <string>

#include "glslang_ext/matrix_options.h"

namespace glslx::command {

/// Asks the Vulkan device at an index of the loader's list; without one, the first that is no CPU, or else the first.
/// Returns a message if it cannot.
std::optional<std::string> query_device(std::optional<uint32_t> index, glslang_ext::Device& device);

}  // namespace glslx::command
