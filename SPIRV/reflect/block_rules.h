#pragma once

#include <unordered_map>

#include "SPIRV/reflect/type_table.h"

namespace glslx::spirv::reflection {

/// One of Vulkan's rules for offsets and strides, other than the scalar one.
struct BlockRule {
  bool is_extended = false;  ///< Arrays, matrices and structs align to 16 bytes, as in std140.
  bool is_relaxed = false;   ///< A vector aligns as its components do, unless it would straddle 16 bytes.
};

/// Tells which structs of a module keep a rule.
class BlockRuleCheck {
 public:
  BlockRuleCheck(const Module& module, const TypeTable& types, BlockRule rule);

  /// For a struct, or what a buffer reference points to, at the start of its buffer.
  bool is_kept_by(ResultId type) const { return (placement_of(type, {}).starts & 1) != 0; }

 private:
  struct Placement {
    uint64_t alignment = 1;
    uint16_t starts = UINT16_MAX;  ///< Bit n is set if it may start at n bytes after a multiple of 16.
  };

  Placement placement_of(ResultId type, const MemberLayout& member) const;
  Placement of_struct(ResultId structure) const;

  const Module& module_;
  const TypeTable& types_;
  BlockRule rule_;
  std::unordered_map<ResultId, Placement> structs_;
};

}  // namespace glslx::spirv::reflection
