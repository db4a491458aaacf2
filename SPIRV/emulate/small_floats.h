#pragma once

#include <string_view>

#include "SPIRV/matrix/finding.h"

namespace glslx::spirv {

/// The floats that one extension brings.
enum class SmallFloats : uint8_t { BFloat16, Float8, Microscaling };

struct SmallFloatExtension {
  SmallFloats floats;
  char spirv[32];
  char vulkan[40];
};
inline constexpr SmallFloatExtension kSmallFloatExtensions[] = {
    {SmallFloats::BFloat16, "SPV_KHR_bfloat16", "VK_KHR_shader_bfloat16"},
    {SmallFloats::Float8, "SPV_EXT_float8", "VK_EXT_shader_float8"},
    {SmallFloats::Microscaling, "SPV_EXT_ocp_microscaling_types", "VK_EXT_shader_ocp_microscaling_types"}};

SmallFloats small_floats_of(FPEncoding encoding);

/// The first type of the extension's, or none.
InstId first_small_float(const Module& module, SmallFloats floats);
/// Whether the module has such a type, or declares their extension.
bool has_small_floats(const Module& module, const SmallFloatExtension& extension);

/// Replaces those floats by unsigned integers that hold their codes, and their conversions by integer arithmetic. No
/// matrix may have them as components. After an error the module is of no use.
void emulate_small_floats(Module& module, List<SmallFloats> emulated, Findings& findings);

}  // namespace glslx::spirv
