#include <algorithm>

#include "SPIRV/lower/debugger_info.h"
#include "SPIRV/lower/float_encoding.h"
#include "glslang-ext/tree/print.h"

namespace glslx::spirv {
namespace {

constexpr Word kStructure = 1;
constexpr Word kUnknownLayout = 0x20000;
/// By `ScalarClass`.
constexpr Word kEncodings[] = {3, 4, 6, 2};
constexpr Word kUnsigned = kEncodings[static_cast<size_t>(ScalarClass::Unsigned)];
/// The formats that a description can name.
constexpr ScalarSet kNamedFormats{Scalar::BFloat16, Scalar::FloatE4M3, Scalar::FloatE5M2};
/// How many blocks deep references are followed. It bounds the recursion.
constexpr size_t kFollowedReferences = 16;

bool is_khr_matrix(const Types& types, TypeId id) {
  return types[id].is_coop_matrix() && types.coop_matrix_of(id).dialect == MatrixDialect::Khr;
}

}  // namespace

bool DebuggerInfo::needs_version_101() const {
  const Types& types = program_.types;
  for (TypeId id(0); id.index < types.size(); ++id.index) {
    if (is_khr_matrix(types, id) || types[id].is_coop_vector() || types[id].is_long_vector()) return true;
    if (types[id].is_struct() && types[id].scalars.has_any(kNamedFormats)) return true;
  }
  const auto has_format = [&](TypeId id) { return id && types[id].scalars.has_any(kNamedFormats); };
  return std::ranges::any_of(program_.variables, has_format, &Variable::type) ||
         std::ranges::any_of(program_.functions, has_format, &glslx::Function::result);
}

ResultId DebuggerInfo::type(TypeId id, LayoutRule rule) {
  const uint64_t key = layouts_.key(id, rule);
  if (const auto known = types_.find(key); known != types_.end()) return known->second;
  const ResultId made = new_type(id, rule);
  return types_[key] = made;
}

ResultId DebuggerInfo::new_type(TypeId id, LayoutRule rule) {
  const Types& types = program_.types;
  const Type shape = types[id];
  switch (shape.kind) {
    case TypeKind::Void: return builder_.void_type();
    case TypeKind::Scalar: return scalar_type(shape.scalar);
    case TypeKind::Vector: return shared_record(Record::TypeVector, {type(shape.element), number(shape.rows)});
    case TypeKind::Matrix:
      return shared_record(Record::TypeMatrix,
                           {type(shape.element), number(shape.columns), builder_.bool_constant(true)});
    case TypeKind::Array: return array_type(id, rule);
    case TypeKind::Struct: return struct_type(id, rule);
    case TypeKind::Reference: return reference_type(id);
    case TypeKind::LongVector:
    case TypeKind::CoopVector:
      return shared_record(Record::TypeVectorId, {type(shape.element), extent_(types.length(id))});
    default: break;
  }
  if (!is_khr_matrix(types, id)) return opaque_type(id);
  const CoopMatrix matrix = types.coop_matrix_of(id);
  return shared_record(Record::TypeCooperativeMatrix, {type(shape.element), extent_(matrix.scope), extent_(matrix.rows),
                                                       extent_(matrix.columns), extent_(matrix.use)});
}

ResultId DebuggerInfo::scalar_type(Scalar scalar) {
  Words operands{builder_.string(info(scalar).name), number(bits_of(scalar)),
                 number(kEncodings[word(class_of(scalar))]), number(0)};
  const std::optional<FPEncoding> encoding = encoding_of(scalar);
  if (encoding && kNamedFormats.has(scalar)) operands.push_back(number(word(*encoding)));
  return shared_record(Record::TypeBasic, operands);
}

ResultId DebuggerInfo::array_type(TypeId id, LayoutRule rule) {
  const Types& types = program_.types;
  Words operands{type(types.innermost(id), rule)};
  for (; types[id].is_array(); id = types[id].element) {
    operands.push_back(types.is_unsized_array(id) ? number(0) : extent_(types.length(id)));
  }
  return shared_record(Record::TypeArray, operands);
}

ResultId DebuggerInfo::struct_type(TypeId id, LayoutRule rule) {
  const Struct& declared = program_.types.struct_of(id);
  if (declared.is_block()) rule = {declared.packing};
  // Outside a block, the offsets only give the order of the members.
  const bool has_layout = rule.has_offsets();
  const LayoutRule assumed = has_layout ? rule : LayoutRule{Packing::Scalar};
  const Layout& layout = layouts_.of(id, assumed);
  const ResultId flags = number(kPublic | (has_layout ? 0 : kUnknownLayout));

  const Spot spot = spot_of(declared.range.begin);
  const ResultId label = name(declared.name);
  Words operands{label, number(kStructure),      spot.source, spot.line, spot.column, unit_,
                 label, number(layout.size * 8), flags};
  open_structs_.push_back(id);
  for (size_t index = 0; index < declared.members.size(); ++index) {
    const Member& member = declared.members[index];
    const Spot own = spot_of(member.range.begin);
    const uint64_t size = layouts_.of(member.type, assumed.for_member(member)).size;
    operands.push_back(new_record(Record::TypeMember,
                                  {name(member.name), type(member.type, rule.for_member(member)), own.source, own.line,
                                   own.column, number(layout.offsets[index] * 8), number(size * 8), flags}));
  }
  open_structs_.pop_back();
  return new_record(Record::TypeComposite, operands);
}

/// A record cannot refer to a later one, so a reference that closes a cycle is shown as a plain address.
ResultId DebuggerInfo::reference_type(TypeId id) {
  const TypeId block = program_.types[id].element;
  if (open_structs_.size() >= kFollowedReferences || std::ranges::count(open_structs_, block) != 0) {
    return shared_record(Record::TypeBasic,
                         {builder_.string(print(program_, id)), number(64), number(kUnsigned), number(0)});
  }
  return shared_record(Record::TypePointer,
                       {type(block), number(word(StorageClass::PhysicalStorageBuffer)), number(0)});
}

ResultId DebuggerInfo::opaque_type(TypeId id) {
  const ResultId label = builder_.string("@" + print(program_, id));
  const Spot spot = spot_of({});
  return new_record(Record::TypeComposite, {label, number(kStructure), spot.source, spot.line, spot.column, unit_,
                                            label, shared_record(Record::InfoNone, {}), number(kPublic)});
}

}  // namespace glslx::spirv
