#include "glslang-ext/tree/layout.h"

#include <algorithm>

namespace glslx {
namespace {

constexpr uint32_t kReferenceSize = 8;

/// std140 aligns arrays and structs like a `vec4`.
uint32_t aggregate_alignment(uint32_t alignment, Packing packing) {
  return packing == Packing::Std140 ? std::max(alignment, 16U) : alignment;
}

Layout vector_layout(Scalar scalar, uint32_t components, Packing packing) {
  const uint32_t size = std::max(bits_of(scalar) / 8, 1U);
  const uint32_t slots = packing == Packing::Scalar ? 1 : components >= 3 ? 4 : components;
  return {std::min(uint64_t{size} * components, Layout::kHugeSize), size * slots, size};
}

}  // namespace

uint32_t largest_scalar_size(const Type& type) {
  uint32_t size = type.contains.has(Contains::Reference) ? kReferenceSize : 1;
  for (uint32_t index = 0; index < kScalarCount; ++index) {
    if (type.scalars.has(static_cast<Scalar>(index))) size = std::max(size, kScalarInfo[index].bits / 8U);
  }
  return size;
}

uint64_t Layouts::key(TypeId type, LayoutRule rule) const {
  const bool is_row_major = rule.is_row_major && types_[type].contains.has(Contains::Matrix);
  return uint64_t{type.index} << 3 | static_cast<uint64_t>(rule.packing) << 1 | (is_row_major ? 1 : 0);
}

const Layout& Layouts::of(TypeId type, LayoutRule rule) {
  const auto found = known_.find(key(type, rule));
  if (found != known_.end()) return found->second;
  return known_.emplace(key(type, rule), compute(type, rule)).first->second;
}

Layout Layouts::of_sequence(const Layout& element, uint64_t count, Packing packing) const {
  const uint32_t alignment = aggregate_alignment(element.alignment, packing);
  const uint64_t stride = std::min(round_up(element.size, alignment), Layout::kHugeSize);
  // The scalar rule leaves no padding after the last element.
  const uint64_t last = packing == Packing::Scalar ? element.size : stride;
  const uint64_t size = count == 0 ? 0 : stride * (count - 1) + last;
  return {std::min(size, Layout::kHugeSize), alignment, stride};
}

Layout Layouts::of_struct(const Struct& type, LayoutRule rule) {
  Layout layout{.alignment = aggregate_alignment(1, rule.packing)};
  layout.offsets.reserve(type.members.size());
  uint64_t next = 0;
  for (const Member& member : type.members) {
    const Layout& part = of(member.type, rule.for_member(member));
    const uint64_t offset = round_up(member.offset ? *member.offset : next, std::max(part.alignment, member.align));
    layout.offsets.push_back(offset);
    layout.alignment = std::max(layout.alignment, part.alignment);
    next = std::min(offset + part.size, Layout::kHugeSize);
    layout.size = std::max(layout.size, next);
  }
  // Nothing follows a block, so it needs no padding either.
  if (rule.packing != Packing::Scalar && !type.is_block()) layout.size = round_up(layout.size, layout.alignment);
  if (type.has_hlsl_offsets && rule.packing != Packing::Scalar) pack_as_hlsl(type, rule, layout);
  return layout;
}

Layout Layouts::of_member(const Struct& type, const Member& member, LayoutRule rule) {
  rule = rule.for_member(member);
  const Layout& whole = of(member.type, rule);
  Layout layout{whole.size, whole.alignment, whole.stride};
  if (!type.has_hlsl_offsets || rule.packing == Packing::Scalar) return layout;

  const Type shape = types_[member.type];
  if (shape.is_vector() && bits_of(shape.scalar) <= 32) layout.alignment = static_cast<uint32_t>(whole.stride);
  // The next member may use the components that the last element or column lacks of four.
  const Type last = types_[types_.innermost(member.type)];
  const bool is_padded = rule.packing == Packing::Std140 && last.is_basic() && (shape.is_array() || shape.is_matrix());
  if (is_padded && layout.size != 0 && layout.size < Layout::kHugeSize) {
    const uint32_t components = last.is_matrix() && rule.is_row_major ? last.columns : last.rows;
    const Layout line = vector_layout(last.scalar, components, rule.packing);
    const uint64_t padding = round_up(line.size, aggregate_alignment(line.alignment, rule.packing)) - line.size;
    layout.size -= std::min(padding, (4 - components) * line.stride);
  }
  return layout;
}

/// As upstream has it, the members move up but the struct keeps its size.
void Layouts::pack_as_hlsl(const Struct& type, LayoutRule rule, Layout& layout) {
  constexpr uint64_t kRegister = 16;
  uint64_t next = 0;
  for (size_t index = 0; index < type.members.size(); ++index) {
    const Member& member = type.members[index];
    const Layout part = of_member(type, member, rule);
    uint64_t offset = round_up(member.offset ? *member.offset : next, std::max(part.alignment, member.align));
    if (types_[member.type].is_vector() && offset % kRegister + part.size > kRegister)
      offset = round_up(offset, kRegister);
    layout.offsets[index] = offset;
    next = std::min(offset + part.size, Layout::kHugeSize);
  }
}

Layout Layouts::compute(TypeId id, LayoutRule rule) {
  const Type type = types_[id];
  switch (type.kind) {
    case TypeKind::Scalar:
    case TypeKind::Vector: return vector_layout(type.scalar, type.rows, rule.packing);
    case TypeKind::LongVector: return vector_layout(type.scalar, types_.part_count(id).value_or(1), rule.packing);
    case TypeKind::Reference: return {kReferenceSize, kReferenceSize};
    case TypeKind::Matrix: {
      const Layout line = vector_layout(type.scalar, rule.is_row_major ? type.columns : type.rows, rule.packing);
      return of_sequence(line, rule.is_row_major ? type.rows : type.columns, rule.packing);
    }
    case TypeKind::Array: {
      const Extent length = types_.length(id);
      uint32_t count = length.as_literal().value_or(0);
      if (length.spec_expr()) {
        count = std::max(static_cast<uint32_t>(constants_[spec_exprs_[length.spec_expr()].default_value].bits), 1U);
      }
      return of_sequence(of(type.element, rule), count, rule.packing);
    }
    case TypeKind::Struct: return of_struct(types_.struct_of(id), rule);
    default: return {};
  }
}

}  // namespace glslx
