#pragma once

#include <string>

#include "SPIRV/module/module.h"

// A format is a `VkFormat`, and zero is none.

namespace glslx::spirv::reflection {

uint32_t vulkan_format_of(ImageFormat format);
/// For an input or output with so many components of a scalar type.
uint32_t vulkan_format_of(const Module& module, ResultId scalar, uint64_t components);
/// Such as "VK_FORMAT_R32_SFLOAT". Empty for a format that neither of those gives.
std::string vulkan_format_name(uint32_t format);

}  // namespace glslx::spirv::reflection
