#pragma once

#include <cstdint>

namespace glslx {

/// The Vulkan and SPIR-V versions to compile for. Code asks by feature, so that version numbers appear only here.
struct Target {
  uint8_t vulkan_minor = 0;
  uint8_t spirv_minor = 0;

  constexpr uint32_t version_word() const { return 0x10000U | uint32_t{spirv_minor} << 8; }

  // The minor versions of SPIR-V that brought what a shader can ask for.
  static constexpr uint8_t kSubgroups = 3;
  static constexpr uint8_t kVariablePointers = 3;
  static constexpr uint8_t kVulkanMemoryModel = 3;
  static constexpr uint8_t kWorkgroupBlocks = 4;
  static constexpr uint8_t kDynamicBroadcast = 5;
  static constexpr int first_vulkan_minor_with(uint8_t spirv) {
    return spirv == 0 ? 0 : spirv <= 3 ? 1 : spirv <= 5 ? 2 : 3;
  }
  static constexpr Target first_with(uint8_t spirv) {
    return {static_cast<uint8_t>(first_vulkan_minor_with(spirv)), spirv};
  }

  constexpr bool has_storage_buffer_class() const { return spirv_minor >= 3; }
  constexpr bool has_vulkan_memory_model() const { return spirv_minor >= kVulkanMemoryModel; }
  static constexpr Target first_with_vulkan_memory_model() { return first_with(kVulkanMemoryModel); }
  constexpr bool lists_all_globals_in_entry_point() const { return spirv_minor >= 4; }
  constexpr bool has_copy_logical() const { return spirv_minor >= 4; }
  constexpr bool has_composite_select() const { return spirv_minor >= 4; }
  constexpr bool has_read_only_locals() const { return spirv_minor >= 4; }
  constexpr bool has_unsigned_spec_conversion() const { return spirv_minor >= 4; }
  constexpr bool has_dynamic_broadcast() const { return spirv_minor >= kDynamicBroadcast; }
  constexpr bool has_nontemporal_texels() const { return spirv_minor >= 6; }
  constexpr bool has_non_semantic_sets() const { return spirv_minor >= 6; }
  constexpr bool has_sampled_texel_buffers() const { return spirv_minor < 6; }
  constexpr bool has_demotion() const { return spirv_minor >= 6; }
  constexpr bool has_maintenance4() const { return vulkan_minor >= 3; }
  constexpr bool has_local_size_id() const { return spirv_minor >= 6; }
};

}  // namespace glslx
