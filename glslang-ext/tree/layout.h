#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include "glslang-ext/base/limits.h"
#include "glslang-ext/tree/constant.h"
#include "glslang-ext/tree/spec_expr.h"
#include "glslang-ext/tree/type.h"

namespace glslx {

/// How a value lies in memory. Types have no offsets; one struct may be used under several rules.
struct LayoutRule {
  Packing packing = Packing::None;
  bool is_row_major = false;

  bool has_offsets() const { return packing != Packing::None; }
  LayoutRule for_member(const Member& member) const {
    return {packing, member.majorness == Majorness::Inherited ? is_row_major : member.majorness == Majorness::Row};
  }
};

/// Sizes are in bytes. They stop growing at `kHugeSize`, so that no declaration makes them wrap.
struct Layout {
  static constexpr uint64_t kHugeSize = uint64_t{limits::kBlockBytes} + 1;

  uint64_t size = 0;
  uint32_t alignment = 1;
  uint64_t stride = 0;              ///< Between the elements of an array, or the columns or rows of a matrix.
  std::vector<uint64_t> offsets{};  ///< Of a struct's members.
};

/// Works out std140, std430 and scalar layouts, each once. A specialized length counts with its default.
class Layouts {
 public:
  Layouts(const Types& types, const Constants& constants, const SpecExprs& spec_exprs)
      : types_(types), constants_(constants), spec_exprs_(spec_exprs) {}

  const Layout& of(TypeId type, LayoutRule rule);
  const Layout& of_block(TypeId block) { return of(block, {types_.struct_of(block).packing}); }
  /// The size and the alignment that a member has in its struct.
  Layout of_member(const Struct& type, const Member& member, LayoutRule rule);
  /// For when the length of a member has changed.
  void forget() { known_.clear(); }
  /// One number for each distinct layout of each type.
  uint64_t key(TypeId type, LayoutRule rule) const;

 private:
  Layout of_sequence(const Layout& element, uint64_t count, Packing packing) const;
  Layout of_struct(const Struct& type, LayoutRule rule);
  void pack_as_hlsl(const Struct& type, LayoutRule rule, Layout& layout);
  Layout compute(TypeId id, LayoutRule rule);

  const Types& types_;
  const Constants& constants_;
  const SpecExprs& spec_exprs_;
  std::unordered_map<uint64_t, Layout> known_;
};

constexpr uint64_t round_up(uint64_t value, uint64_t alignment) {
  return (value + alignment - 1) / alignment * alignment;
}

/// The size of the largest scalar or reference in a type.
uint32_t largest_scalar_size(const Type& type);

}  // namespace glslx
