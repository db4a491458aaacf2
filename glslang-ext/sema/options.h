#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "glslang-ext/base/resource_limits.h"
#include "glslang-ext/tree/storage.h"

namespace glslx {

enum class ResourceKind : uint8_t {
  Sampler,
  Texture,
  Image,
  UniformBuffer,
  StorageBuffer,
  CombinedSampler,
  AccelerationStructure,
  Tensor,
  UnorderedAccess,
  Other,  ///< No shift applies to it.
};

struct BindingShift {
  ResourceKind kind;
  uint32_t shift;
  std::optional<uint32_t> set;
};

/// How the resources of one stage get their sets and bindings.
struct BindingRules {
  /// Whether resources may lack a `binding`; they are then numbered at the end.
  bool auto_bind = false;
  bool numbers_each_kind = false;
  bool has_hlsl_kinds = false;
  std::optional<uint32_t> default_set{};
  std::vector<BindingShift> shifts{};
  /// The names that the user has placed, which only HLSL's registers obey.
  std::vector<std::string_view> register_names{};

  bool has_work() const { return auto_bind || default_set || !shifts.empty() || !register_names.empty(); }
};

/// GL_EXT_vulkan_glsl_relaxed.
struct RelaxedRules {
  std::string_view uniform_block;
  std::optional<uint32_t> uniform_set;
  std::optional<uint32_t> uniform_binding;
  std::string_view counter_block;
  std::optional<uint32_t> counter_set;
  std::vector<std::pair<std::string_view, Storage>> backings{};  ///< By the name of a block. The last wins.
};

/// What the user decides about the language's rules.
struct SemaOptions {
  BindingRules bindings{};
  /// Whether inputs and outputs may lack a `location`; they are then numbered at the end.
  bool auto_locate = false;
  /// Whether the user left the target open, so that a shader may have the oldest one that can express it.
  bool may_raise_target = false;
  /// Whether a mistake that upstream glslang accepts, and whose meaning is plain, is only a warning.
  bool is_permissive = false;
  ResourceLimits limits{};
  std::optional<RelaxedRules> relaxed{};
  std::string_view entry_function = "main";
  bool has_hlsl_offsets = false;
  bool combines_samplers = false;
  bool keeps_uncalled = false;
  /// Whether the module is for a SPIR-V linker, and so has no entry point.
  bool is_library = false;
};

}  // namespace glslx
