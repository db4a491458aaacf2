#pragma once

#include <cstdint>
#include <map>
#include <optional>

#include "glslang-ext/sema/scope.h"

namespace glslx {

struct CounterBlock {
  VariableId variable;
  std::optional<uint32_t> next_offset;  ///< From a declaration without a name.
};

/// What GL_EXT_vulkan_glsl_relaxed has gathered into blocks. All units of a stage share it.
struct RelaxedState {
  VariableId uniform_block;
  std::map<uint32_t, CounterBlock> counter_blocks;  ///< By the binding of their counters.
  SourceLoc latest_offset;                          ///< The `offset` of the latest counter that had one.
  SideTable<NameId, Symbol> members;

  bool has_handle_slots = false;
  bool has_refused_handles = false;
  SideTable<TypeId, uint32_t> handle_counts;
  /// The handles of a uniform are consecutive variables. This gives the first, by the index in the uniform block.
  std::map<uint32_t, VariableId> first_handles;
};

}  // namespace glslx
