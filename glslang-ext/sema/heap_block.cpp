#include "glslang-ext/sema/heap_block.h"

#include <vector>

#include "glslang-ext/sema/convert.h"
#include "glslang-ext/sema/node.h"
#include "glslang-ext/sema/read_write.h"

namespace glslx {
namespace {

/// The first opaque type in a type that the heap cannot hold, or none.
TypeId stray_descriptor(const Types& types, TypeId id, Storage heap, std::vector<bool>& is_seen) {
  id = types.innermost(id);
  if (!types[id].contains.has(Contains::Opaque) || is_seen[id.index]) return {};
  is_seen[id.index] = true;
  if (types[id].is_struct()) {
    for (const Member& member : types.struct_of(id).members) {
      if (const TypeId stray = stray_descriptor(types, member.type, heap, is_seen)) return stray;
    }
    return {};
  }
  const auto is = [&](OpaqueKind kind) { return types.is_opaque(id, kind); };
  const bool is_resource = types[id].is_buffer_descriptor() || types[id].is_storage_tensor() || is(OpaqueKind::Image) ||
                           is(OpaqueKind::Texture) || is(OpaqueKind::AccelerationStructure);
  return (heap == Storage::SamplerHeap ? is(OpaqueKind::Sampler) : is_resource) ? TypeId() : id;
}

void check_heap_type(Sema& sema, Storage heap, const Member& member) {
  const Type type = sema.types[member.type];
  std::vector<bool> is_seen(sema.types.size());
  const TypeId stray = stray_descriptor(sema.types, member.type, heap, is_seen);
  const bool has_no_layout =
      type.contains.has_any({Contains::Cooperative, Contains::Intrinsic, Contains::LongVector}) ||
      type.scalars.has_any(kSubByteScalars);
  if (stray || has_no_layout)
    sema.report(Diag::TypeNotStorable, member.range, {stray ? stray : member.type, info(heap).block_description});
}

/// Whether a shader cannot change it. Every access computes an offset, so one heap block cannot add to that of another.
bool is_steady(const Program& program, const Expr& expr) {
  if (expr.kind == ExprKind::Variable) {
    const ExprId offset = program.variables[expr.variable()].heap_offset;
    return !offset || program[offset].is_static();
  }
  if (expr.kind == ExprKind::Operation || expr.is_static() || expr.is_place()) return true;
  if (expr.kind != ExprKind::Load) return false;
  const PlaceInfo place = program.locate(program.operand(expr, 0));
  return (place.root && program.variables[place.root].is_const) || place.memory.has(Memory::ReadOnly) ||
         info(place.storage).write_obstacle[0] != '\0';
}

}  // namespace

void check_heap_block_qualifiers(Sema& sema, const Qualifiers& qualifiers, Storage heap) {
  QualifierSet allowed{Qualifier::ResourceHeap, Qualifier::SamplerHeap, Qualifier::HeapOffset,
                       Qualifier::Majorness,    Qualifier::Heap,        Qualifier::ReadOnly};
  // A heap block has no other packing.
  if (qualifiers.value_or(Qualifier::Packing, Packing::Scalar) == Packing::Scalar) allowed.add(Qualifier::Packing);
  qualifiers.allow_only(sema, allowed, info(heap).block_description, kMemoryQualifiers | Qualifier::Packing);
}

void qualify_heap_member(Sema& sema, Storage heap, const Qualifiers& qualifiers, Member& member) {
  const TypeId element = sema.types.innermost(member.type);
  const Type type = sema.types[element];
  const bool is_image = sema.types.is_opaque(element, OpaqueKind::Image);
  QualifierSet allowed = memory_qualifiers_for(sema.types, element);
  allowed.add({Qualifier::Precision, Qualifier::Precise, Qualifier::Majorness, Qualifier::Offset, Qualifier::ReadOnly});
  if (type.contains.has(Contains::Opaque) && !type.is_struct()) allowed.add(Qualifier::DescriptorSize);
  if (is_image) allowed.add(Qualifier::Format);
  if (type.is_buffer_descriptor()) {
    const bool is_buffer = sema.types.struct_of(sema.types.described_block(element)).storage == Storage::Buffer;
    allowed.add(is_buffer ? Qualifier::Buffer : Qualifier::Uniform);
  }
  qualifiers.allow_only(sema, allowed, "a member of this block", Qualifier::DescriptorSize);
  check_heap_type(sema, heap, member);

  member.pointee_memory = qualifiers.pointee_memory(type);
  if (!type.is_reference()) member.memory = qualifiers.memory();
  member.offset = qualifiers.value(Qualifier::Offset);
  member.descriptor_size = qualifiers.value(Qualifier::DescriptorSize).value_or(0);
  if (!is_image) return;
  member.format = qualifiers.value_or(Qualifier::Format, TexelFormat::Unknown);
  check_image_format(sema, qualifiers,
                     {.type = member.type, .range = member.range, .format = member.format, .memory = member.memory},
                     sema.types.opaque_of(element));
}

ExprId heap_offset(Sema& sema, const Qualifiers& qualifiers) {
  const std::optional<uint32_t> given = qualifiers.value(Qualifier::HeapOffset);
  if (!given) return {};
  const ExprId offset = load(sema, ExprId(*given));
  const Expr expr = sema[offset];
  if (offset == kErrorExpr) return kErrorExpr;
  if (!sema.types[expr.type].is_integer_scalar())
    return sema.report(Diag::NotAnInteger, expr.range, {"heap_offset", expr.type});
  if (const int64_t number = integer_value(sema, offset).value_or(0); number < 0 || number > INT32_MAX)
    return sema.report(Diag::ExtentOutOfRange, expr.range, {"heap_offset", 0, number});
  if (sema.program.any_node(offset, [&](const Expr& part) { return !is_steady(sema.program, part); }))
    return sema.report(Diag::UnsteadyHeapOffset, expr.range);
  return convert_components(sema, offset, Scalar::Uint32);
}

ExprId described_buffer(Sema& sema, ExprId descriptor) {
  const Expr expr = sema[descriptor];
  if (!expr.is_place()) return sema.report(Diag::NoValue, expr.range, {expr.range, expr.type});
  return make_expr(sema,
                   {.kind = ExprKind::Dereference,
                    .traits = ExprTrait::Guarded,
                    .type = sema.types.described_block(expr.type),
                    .payload = sema.program.locate(descriptor).memory.bits(),
                    .range = expr.range},
                   {descriptor});
}

}  // namespace glslx
