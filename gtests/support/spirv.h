#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "glslang_ext/compile.h"

namespace glslx::test {

using Words = std::vector<uint32_t>;

/// The words of a module that was read from a file or a stream.
Words to_words(std::string_view bytes);

/// What spirv-val says against a module; empty if it passes. Vulkan is raised if the module's version needs it.
std::string spirv_val_error(const Words& module, glslang_ext::VulkanVersion vulkan = glslang_ext::VulkanVersion::V1_0);

/// The same with `broken_vulkan_rule` and `verify_matrices` as well.
std::string validation_error(const Words& module, glslang_ext::VulkanVersion vulkan = glslang_ext::VulkanVersion::V1_0);

enum class Ids : uint8_t {
  Named,  ///< `%main`, `%uint_1`
  Raw,    ///< `%4`, as with `spirv-dis --raw-id`
};

std::string disassemble(const Words& module, Ids ids = Ids::Named);

}  // namespace glslx::test
