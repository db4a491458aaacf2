#include "glslang-ext/tree/type.h"

#include <algorithm>
#include <bit>

namespace glslx {
namespace {

void include_part(Type& whole, const Type& part) {
  whole.scalars.add(part.scalars);
  whole.contains.add(part.contains);
  whole.depth = std::max<uint16_t>(whole.depth, part.depth + 1);
}

}  // namespace

Types::Types() {
  types_.reserve(256);
  for (const TypeKind kind : {TypeKind::Error, TypeKind::Void, TypeKind::String, TypeKind::Function}) {
    types_.add({.kind = kind});
  }
  for (uint32_t index = 0; index < kScalarCount; ++index) {
    const auto scalar = static_cast<Scalar>(index);
    const TypeId component =
        types_.add({.kind = TypeKind::Scalar, .scalar = scalar, .rows = 1, .columns = 1, .scalars = scalar});
    for (uint8_t rows = 2; rows <= 4; ++rows) {
      types_.add({.kind = TypeKind::Vector,
                  .scalar = scalar,
                  .rows = rows,
                  .columns = 1,
                  .element = component,
                  .scalars = scalar});
    }
  }
}

TypeId Types::intern(Type type, List<Extent> parameters) {
  const auto key = [](const Type& t) { return std::tuple(t.kind, t.scalar, t.columns, t.element, t.detail); };
  Hasher hasher;
  hasher.add(static_cast<uint64_t>(type.kind) << 8 | type.columns)
      .add(uint64_t{type.element.index} << 32 | type.detail);
  for (const Extent extent : parameters) hasher.add(extent.key());

  const auto matches = [&](uint32_t index) {
    return key(types_[TypeId(index)]) == key(type) && std::ranges::equal(this->parameters(TypeId(index)), parameters);
  };
  return TypeId(index_.intern(hasher.hash(), matches, [&] {
    type.parameters = extents_.add(parameters);
    return types_.add(type).index;
  }));
}

TypeId Types::basic(Scalar scalar, uint32_t rows, uint32_t columns) {
  if (columns == 1) return vector_type(scalar, rows);
  return intern({.kind = TypeKind::Matrix,
                 .scalar = scalar,
                 .rows = static_cast<uint8_t>(rows),
                 .columns = static_cast<uint8_t>(columns),
                 .element = vector_type(scalar, rows),
                 .scalars = scalar,
                 .contains = Contains::Matrix});
}

TypeId Types::vector(Scalar component, Extent length) {
  const uint32_t count = length.as_literal().value_or(0);
  if (count >= 2 && count <= 4) return vector_type(component, count);
  Type type{.kind = TypeKind::LongVector,
            .scalar = component,
            .element = scalar_type(component),
            .scalars = component,
            .contains = Contains::LongVector};
  if (!length.is_literal()) type.contains.add(Contains::SpecializedVector);
  return intern(type, {length});
}

TypeId Types::array(TypeId element, Extent length) {
  if (element == kErrorType) return kErrorType;
  Type type{.kind = TypeKind::Array, .element = element};
  include_part(type, types_[element]);
  if (length.is_unsized()) type.contains.add(Contains::UnsizedArray);

  return intern(type, {length});
}

TypeId Types::opaque(OpaqueType opaque) {
  Type type{.kind = TypeKind::Opaque, .detail = std::bit_cast<uint16_t>(opaque), .contains = Contains::Opaque};
  if (opaque.is_ray_state()) type.contains.add(Contains::RayState);
  return intern(type);
}

TypeId Types::coop_matrix(const CoopMatrix& matrix) {
  return intern({.kind = TypeKind::CoopMatrix,
                 .scalar = matrix.component,
                 .element = scalar_type(matrix.component),
                 .detail = static_cast<uint32_t>(matrix.dialect),
                 .scalars = matrix.component,
                 .contains = Contains::Cooperative},
                {matrix.scope, matrix.rows, matrix.columns, matrix.use});
}

TypeId Types::coop_vector(Scalar component, Extent length) {
  return intern({.kind = TypeKind::CoopVector,
                 .scalar = component,
                 .element = scalar_type(component),
                 .scalars = component,
                 .contains = Contains::Cooperative},
                {length});
}

TypeId Types::storage_tensor(Scalar element, Extent rank) {
  return intern({.kind = TypeKind::StorageTensor, .scalar = element, .contains = Contains::Opaque}, {rank});
}

TypeId Types::intrinsic(IntrinsicId id) {
  return intern({.kind = TypeKind::Intrinsic, .detail = id.index, .contains = Contains::Intrinsic});
}

TypeId Types::parameterized(TypeKind kind, List<Extent> parameters) {
  return intern({.kind = kind, .contains = {Contains::Cooperative, Contains::Tensor}}, parameters);
}

TypeId Types::with_scalar(TypeId type, Scalar scalar) {
  const Type shape = types_[type];
  if (shape.is_basic()) return basic(scalar, shape.rows, shape.columns);
  if (shape.is_long_vector()) return vector(scalar, length(type));
  if (shape.is_coop_vector()) return coop_vector(scalar, length(type));
  CoopMatrix matrix = coop_matrix_of(type);
  matrix.component = scalar;
  return coop_matrix(matrix);
}

TypeId Types::declare_struct(Struct declaration) {
  const TypeId type = types_.add({.kind = TypeKind::Struct, .detail = structs_.add({}).index});
  define_struct(type, std::move(declaration));
  return type;
}

void Types::define_struct(TypeId type, Struct definition) {
  for (const Member& member : definition.members) {
    include_part(types_[type], types_[member.type]);
    if (member.is_precise) types_[type].contains.add(Contains::PreciseMember);
    if (member.handle) types_[type].contains.add(Contains::HandleSlot);
  }
  structs_[StructId(types_[type].detail)] = std::move(definition);
}

TypeId Types::reference(TypeId block) {
  return intern({.kind = TypeKind::Reference, .element = block, .contains = Contains::Reference});
}

TypeId Types::innermost(TypeId type) const {
  while (types_[type].is_array()) type = types_[type].element;
  return type;
}

OpaqueType Types::opaque_of(TypeId type) const {
  return std::bit_cast<OpaqueType>(static_cast<uint16_t>(types_[type].detail));
}

CoopMatrix Types::coop_matrix_of(TypeId type) const {
  const std::span<const Extent> extents = parameters(type);
  const auto dialect = static_cast<MatrixDialect>(types_[type].detail);
  return {dialect, types_[type].scalar, extents[0], extents[1], extents[2], extents[3]};
}

bool Types::have_one_shape(TypeId a, TypeId b) const {
  const Type& first = types_[a];
  const Type& second = types_[b];
  if (first.is_long_vector()) return second.is_long_vector() && length(a) == length(b);
  return first.is_basic() && first.rows == second.rows && first.columns == second.columns;
}

uint32_t Types::listed_components(TypeId type) const {
  if (!types_[type].is_long_vector()) return types_[type].component_count();
  // A list for each constant of a longer vector would take too much room.
  constexpr uint32_t kMostListed = 1024;
  const uint32_t count = length(type).as_literal().value_or(0);
  return count <= kMostListed ? count : 0;
}

std::optional<uint32_t> Types::part_count(TypeId type) const {
  switch (types_[type].kind) {
    case TypeKind::Vector: return types_[type].rows;
    case TypeKind::Matrix: return types_[type].columns;
    case TypeKind::LongVector:
    case TypeKind::CoopVector:
    case TypeKind::Array: return length(type).as_literal();
    case TypeKind::Struct: return static_cast<uint32_t>(struct_of(type).members.size());
    default: return std::nullopt;
  }
}

TypeId Types::part(TypeId type, uint32_t index) const {
  return types_[type].is_struct() ? struct_of(type).members[index].type : types_[type].element;
}

}  // namespace glslx
