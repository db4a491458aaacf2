// The layout of a heap block: the scalar rule, with each descriptor aligned to its own size.

#include <algorithm>

#include "SPIRV/lower/constant.h"
#include "SPIRV/lower/memory_model.h"
#include "SPIRV/lower/type.h"
#include "SPIRV/module/inspect.h"

namespace glslx::spirv {
namespace {

/// Arithmetic on constants that the pipeline may still decide. What is known already is computed here.
class Bytes {
 public:
  explicit Bytes(SpvBuilder& builder) : builder_(builder) {}

  ResultId of(uint64_t count) const { return builder_.uint_constant(static_cast<Word>(count)); }
  ResultId sum(ResultId a, ResultId b) const {
    if (known(a) == 0) return b;
    return known(a) && known(b) ? of(*known(a) + *known(b)) : operate(Op::IAdd, {a, b});
  }
  ResultId product(ResultId a, ResultId b) const {
    return known(a) && known(b) ? of(*known(a) * *known(b)) : operate(Op::IMul, {a, b});
  }
  ResultId larger(ResultId a, ResultId b) const {
    if (a == b || known(a) == 1) return b;
    if (known(a) && known(b)) return of(std::max(*known(a), *known(b)));
    return operate(Op::Select, {builder_.specialize(Op::UGreaterThan, builder_.bool_type(), {a, b}), a, b});
  }
  ResultId rounded_up(ResultId value, ResultId alignment) const {
    if (value == alignment || known(value) == 0) return value;
    if (known(value) && known(alignment)) return of(round_up(*known(value), *known(alignment)));
    const ResultId last = operate(Op::ISub, {sum(value, alignment), of(1)});
    return operate(Op::ISub, {last, operate(Op::UMod, {last, alignment})});
  }

 private:
  std::optional<uint64_t> known(ResultId id) const { return integer_constant(builder_.module(), id); }
  ResultId operate(Op opcode, List<Word> operands) const {
    return builder_.specialize(opcode, builder_.int_type(32, false), operands);
  }

  SpvBuilder& builder_;
};

}  // namespace

TypeLowering::HeapLayout TypeLowering::in_heap(TypeId id, LayoutRule rule, const Member& member) {
  const Bytes bytes(builder_);
  const Type shape = types_[id];
  rule.packing = Packing::Scalar;
  if (!shape.contains.has(Contains::Opaque)) {
    const Layout& layout = context_.layouts.of(id, rule);
    return {of(id, rule), bytes.of(layout.size), bytes.of(layout.alignment)};
  }
  if (shape.is_struct()) {
    const uint64_t key = context_.layouts.key(id, rule);
    if (const auto known = structs_in_heaps_.find(key); known != structs_in_heaps_.end()) return known->second;
    const HeapLayout made = struct_in_heap(id, rule);
    return structs_in_heaps_[key] = made;
  }
  if (!shape.is_array()) {
    const ResultId type = with_format(id, member.format);
    const ResultId size =
        member.descriptor_size != 0 ? bytes.of(member.descriptor_size) : builder_.descriptor_size(type);
    return {type, size, size};
  }
  // The size of an element is a multiple of its alignment already.
  const HeapLayout element = in_heap(shape.element, rule, member);
  const ResultId length = constants_.unsigned_extent(types_.length(id));
  return {builder_.descriptor_array_type(element.type, length, element.size),
          length == 0 ? element.size : bytes.product(element.size, length), element.alignment};
}

TypeLowering::HeapLayout TypeLowering::struct_in_heap(TypeId id, LayoutRule rule) {
  const Bytes bytes(builder_);
  const Struct& declared = types_.struct_of(id);
  Words members;
  Words offsets;
  ResultId end = bytes.of(0);
  ResultId alignment = bytes.of(1);
  for (const Member& member : declared.members) {
    const HeapLayout part = in_heap(member.type, rule.for_member(member), member);
    members.push_back(part.type);
    offsets.push_back(member.offset ? bytes.of(*member.offset) : bytes.rounded_up(end, part.alignment));
    // Nothing follows a block.
    if (declared.is_block() && members.size() == declared.members.size()) break;
    end = bytes.sum(offsets.back(), part.size);
    if (!declared.is_block()) alignment = bytes.larger(alignment, part.alignment);
  }

  const ResultId made = builder_.struct_type(members);
  name(made, declared.name);
  if (declared.is_block()) builder_.decorate(made, Decoration::Block);
  for (uint32_t index = 0; index < declared.members.size(); ++index) {
    const Member& member = declared.members[index];
    module_.append(Section::Annotations, Op::MemberDecorateIdEXT, 0, 0,
                   {made, index, word(Decoration::OffsetIdEXT), offsets[index]});
    decorate_member(made, index, member, rule.for_member(member));
    // The qualifiers of a buffer go on the pointer to it.
    const TypeId element = types_.innermost(member.type);
    if (!types_.is_opaque(element, OpaqueKind::Image) && !types_[element].is_storage_tensor()) continue;
    for (const Decoration decoration : memory_decorations(program_, member.type, member.memory))
      builder_.decorate_member(made, index, decoration);
  }
  return {made, declared.is_block() ? end : bytes.rounded_up(end, alignment), alignment};
}

}  // namespace glslx::spirv
