#pragma once

#include <array>
#include <cstdint>
#include <unordered_map>

#include "glslang-ext/base/names.h"
#include "glslang-ext/base/source_loc.h"
#include "glslang-ext/base/store.h"
#include "glslang-ext/tree/layout.h"

namespace glslx {

/// What the shader has declared so far about its interface to the pipeline, which later declarations must agree with.
struct InterfaceState {
  // From declarations such as `layout(std430) uniform;`.
  LayoutRule uniform_defaults{Packing::Std140};
  LayoutRule buffer_defaults{Packing::Std430};
  LayoutRule shared_defaults{Packing::Std430};

  std::array<SourceRange, 3> workgroup_size_ranges{};
  bool is_workgroup_declared = false;
  SourceRange workgroup_size_use;

  SourceRange push_constant_range;
  std::unordered_map<uint32_t, SourceRange> constant_ids;
  /// Each is declared at its first use.
  SideTable<NameId, VariableId> builtin_variables;
};

}  // namespace glslx
