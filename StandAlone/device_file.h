#pragma once

#include <optional>
#include <string>

#include "glslang_ext/matrix_options.h"

// A device's matrix properties as JSON, under Vulkan's names. docs/spirv-matrix.md has the format.

namespace glslx::command {

/// Returns a message if it cannot.
std::optional<std::string> read_device_file(const std::string& path, glslang_ext::Device& device);

std::string device_file_text(const glslang_ext::Device& device);

}  // namespace glslx::command
