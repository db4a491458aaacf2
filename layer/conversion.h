#pragma once

#include <span>

#include "layer/state.h"

namespace glslx::layer {

/// Whether a module declares an extension that the layer stands in for.
bool needs_layer(std::span<const uint32_t> words);

/// One stage of a pipeline, or one shader object.
struct StageRequest {
  std::span<const uint32_t> words;
  VkShaderStageFlagBits stage;
  const char* entry_point;
  const VkSpecializationInfo* specialization;
  const void* chain;  ///< It may require a subgroup size.
};

struct ConvertedStage {
  Spirv words;
  /// Whether the module holds only for one subgroup size, which then must not vary.
  bool has_fixed_subgroups = false;
  uint32_t size_to_require = 0;  ///< Zero if the stage will have that size anyway.
  bool requires_full_subgroups = false;
};

/// Nothing after a message.
std::optional<ConvertedStage> convert_stage(const DeviceState& device, const StageRequest& request);

}  // namespace glslx::layer
