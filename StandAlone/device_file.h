#pragma once

#include <optional>
#include <string>
#include <vector>

#include "glslang_ext/compile.h"

// A device's matrix properties as JSON, under Vulkan's names. docs/spirv-matrix.md has the format.

namespace glslx::command {

/// Returns a message if it cannot. `warnings` are about keys that look misspelt.
std::optional<std::string> read_device_file(const std::string& path, glslang_ext::Device& device,
                                            std::vector<glslang_ext::Diagnostic>& warnings);

std::string device_file_text(const glslang_ext::Device& device);

}  // namespace glslx::command
