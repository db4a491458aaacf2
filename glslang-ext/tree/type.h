#pragma once

#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "glslang-ext/base/intern_index.h"
#include "glslang-ext/base/matrix_dialect.h"
#include "glslang-ext/base/names.h"
#include "glslang-ext/base/small_vector.h"
#include "glslang-ext/base/source_loc.h"
#include "glslang-ext/base/store.h"
#include "glslang-ext/tree/extent.h"
#include "glslang-ext/tree/ids.h"
#include "glslang-ext/tree/image_format.h"
#include "glslang-ext/tree/opaque.h"
#include "glslang-ext/tree/qualifiers.h"
#include "glslang-ext/tree/scalar.h"
#include "glslang-ext/tree/slot.h"

namespace glslx {

enum class TypeKind : uint8_t {
  Error,  ///< The type of what was already reported. Every check accepts it in silence.
  Void,
  String,    ///< Of a string literal.
  Function,  ///< Of a function's name given as an argument.
  Scalar,
  Vector,
  LongVector,  ///< Parameter: the length, which is 1, above 4 or specialized.
  Matrix,
  Array,
  Struct,     ///< Blocks too.
  Reference,  ///< To a block, whose type is the element.
  Opaque,
  BufferDescriptor,  ///< By `buffer_type`. It is opaque, and lies in a descriptor heap.
  StorageTensor,     ///< `tensorARM`, which is opaque. Parameter: the rank.
  CoopMatrix,
  CoopVector,    ///< Parameter: the length.
  TensorLayout,  ///< Parameters: dimensions, clamp mode.
  TensorView,    ///< Parameters: dimensions, whether it has its own, then the permutation.
  Intrinsic,     ///< By `spirv_type`.
};

/// What a type is or holds at any depth, not looking through references.
enum class Contains : uint8_t {
  Opaque,
  Reference,
  Cooperative,
  Matrix,
  UnsizedArray,
  PreciseMember,
  Intrinsic,
  Tensor,
  RayState,  ///< A ray query or a hit object.
  LongVector,
  SpecializedVector,
  HandleSlot,  ///< A member that has a `Member::handle`.
  Count
};

struct Type {
  TypeKind kind = TypeKind::Error;
  Scalar scalar = Scalar::Bool;  ///< Of a scalar, or of a vector, matrix or tensor of any kind.
  uint8_t rows = 0;              ///< 1 for a scalar; the components of a vector or of a matrix column.
  uint8_t columns = 0;           ///< 1 for a scalar or a vector.
  TypeId element{};              ///< What a subscript gives, or what a reference points to.
  uint32_t detail = 0;  ///< The struct, the opaque type, the matrix dialect, the intrinsic or a descriptor's block.
  Slice<Extent> parameters{};

  // Derived from the fields above.
  ScalarSet scalars{};
  Flags<Contains, uint16_t> contains{};
  uint16_t depth = 0;

  bool is_scalar() const { return kind == TypeKind::Scalar; }
  bool is_vector() const { return kind == TypeKind::Vector; }
  bool is_long_vector() const { return kind == TypeKind::LongVector; }
  bool is_any_vector() const { return is_vector() || is_long_vector(); }
  bool is_matrix() const { return kind == TypeKind::Matrix; }
  bool is_array() const { return kind == TypeKind::Array; }
  bool is_struct() const { return kind == TypeKind::Struct; }
  bool is_reference() const { return kind == TypeKind::Reference; }
  bool is_buffer_descriptor() const { return kind == TypeKind::BufferDescriptor; }
  bool is_storage_tensor() const { return kind == TypeKind::StorageTensor; }
  /// One descriptor that is loaded to be used, or a ray query.
  bool is_handle() const { return kind == TypeKind::Opaque || is_storage_tensor(); }
  bool is_coop_matrix() const { return kind == TypeKind::CoopMatrix; }
  bool is_coop_vector() const { return kind == TypeKind::CoopVector; }
  bool is_scalar_or_vector() const { return is_scalar() || is_vector(); }
  /// A scalar, a vector or an ordinary matrix.
  bool is_basic() const { return is_scalar_or_vector() || is_matrix(); }
  /// What the ordinary operators and conversions work on, component by component.
  bool has_components() const { return is_basic() || is_long_vector(); }
  bool is_aggregate() const { return is_array() || is_struct(); }
  bool is_integer_scalar() const { return is_scalar() && is_integer(scalar); }
  uint32_t component_count() const { return uint32_t{rows} * columns; }
};

struct Member {
  NameId name;
  TypeId type;
  SourceRange range;
  MemoryQualifiers memory{};          ///< Its block's included.
  MemoryQualifiers pointee_memory{};  ///< For accesses through the references that it is or holds.
  Precision precision = Precision::None;
  Majorness majorness = Majorness::Inherited;
  bool is_precise = false;
  std::optional<uint32_t> offset{};
  uint32_t align = 0;
  // Of a descriptor in a heap block. Without a size, the device decides.
  uint32_t descriptor_size = 0;
  TexelFormat format = TexelFormat::Unknown;
  Slice<IntrinsicId> decorations{};
  uint32_t implied_length = 0;  ///< For an array declared with `[]`: one more than its largest constant index.
  Slot slot{};
  BuiltinVariableId builtin{};       ///< Of a member of `gl_PerVertex`.
  uint16_t redeclared_position = 0;  ///< Where the shader listed it in `gl_PerVertex`, which keeps its own order.
  bool is_used = false;
  /// Under the relaxed rules, the opaque type that the shader gave it. The handles are variables of their own, and
  /// `type` has an `int` in the place of each.
  TypeId handle{};
};

enum class StructKind : uint8_t {
  Plain,
  MemoryBlock,     ///< It has a packing, and so offsets.
  InterfaceBlock,  ///< Inputs or outputs of a stage, which have slots in place of offsets.
};

struct Struct {
  NameId name;
  SourceRange range;
  std::vector<Member> members{};  ///< Empty while a reference's block is only declared.
  StructKind kind = StructKind::Plain;
  Packing packing = Packing::None;
  Storage storage = Storage::Local;  ///< What a block is declared as.
  uint32_t reference_align = 0;
  // Where push constants lie, by GL_NV_push_constant_bank.
  std::optional<uint32_t> bank{};
  std::optional<uint32_t> bank_offset{};
  /// Of `readonly` and `writeonly`, those that the shader does not keep to. They are not passed on to the driver.
  MemoryQualifiers broken_promises{};
  std::optional<OpaqueKind> record_of{};  ///< The kind of hit object whose shader record a reference points to.
  bool has_open_end = false;              ///< A uniform block whose last array is indexed at run time.
  bool has_hlsl_offsets = false;
  bool is_implicit = false;  ///< A block that gathers loose uniforms or atomic counters.

  bool is_block() const { return kind != StructKind::Plain; }
  /// A shader can have only one block of push constants of which this is not true.
  bool is_banked() const { return bank || bank_offset; }
  /// The bank and the offset in it, with their defaults.
  std::pair<uint32_t, uint32_t> place_in_bank() const { return {bank.value_or(0), bank_offset.value_or(0)}; }
  /// Whether `[]` on this member means as many as the buffer holds, and not as many as the shader indexes.
  bool may_be_run_time_sized(size_t member) const {
    return (storage == Storage::Buffer || is_heap(storage) || has_open_end) && member + 1 == members.size();
  }
};

/// The values of `gl_MatrixUse*`.
enum class MatrixUse : uint8_t { A, B, Accumulator };

struct CoopMatrix {
  MatrixDialect dialect = MatrixDialect::Khr;
  Scalar component = Scalar::Float32;
  Extent scope;
  Extent rows;
  Extent columns;
  Extent use;  ///< Unsized for NV matrices, which have none.
};

// The values of gl_Scope*.
inline constexpr uint32_t kScopeDevice = 1;
inline constexpr uint32_t kScopeWorkgroup = 2;
inline constexpr uint32_t kScopeSubgroup = 3;
inline constexpr uint32_t kScopeInvocation = 4;
inline constexpr uint32_t kScopeQueueFamily = 5;
inline constexpr uint32_t kScopeShaderCall = 6;

inline constexpr TypeId kErrorType{0};
inline constexpr TypeId kVoidType{1};
inline constexpr TypeId kStringType{2};
inline constexpr TypeId kFunctionType{3};

/// Scalars and vectors have fixed ids. One component gives the scalar.
constexpr TypeId vector_type(Scalar scalar, uint32_t components) {
  return TypeId(4 + 4 * static_cast<uint32_t>(scalar) + components - 1);
}
constexpr TypeId scalar_type(Scalar scalar) { return vector_type(scalar, 1); }

inline constexpr TypeId kBoolType = scalar_type(Scalar::Bool);
inline constexpr TypeId kIntType = scalar_type(Scalar::Int32);
inline constexpr TypeId kUintType = scalar_type(Scalar::Uint32);
inline constexpr TypeId kInt64Type = scalar_type(Scalar::Int64);
inline constexpr TypeId kUint64Type = scalar_type(Scalar::Uint64);
inline constexpr TypeId kFloatType = scalar_type(Scalar::Float32);

/// Every type, kept once, so that equal types have equal ids. Qualifiers and layout are no part of a type.
class Types {
 public:
  Types();

  /// By value, because making another type moves the table.
  Type operator[](TypeId id) const { return types_[id]; }
  uint32_t size() const { return types_.size(); }

  /// A scalar or vector if there is one column, else a matrix.
  TypeId basic(Scalar scalar, uint32_t rows, uint32_t columns);
  /// `vector<float, 3>` is `vec3`, and `vector<float, 1>` is no scalar.
  TypeId vector(Scalar component, Extent length);
  TypeId array(TypeId element, Extent length);
  TypeId opaque(OpaqueType opaque);
  TypeId coop_matrix(const CoopMatrix& matrix);
  TypeId coop_vector(Scalar component, Extent length);
  TypeId storage_tensor(Scalar element, Extent rank);
  TypeId intrinsic(IntrinsicId id);
  TypeId parameterized(TypeKind kind, List<Extent> parameters);
  /// The same shape with other components.
  TypeId with_scalar(TypeId type, Scalar scalar);

  /// Each declaration is a new type. A reference's block may get its members later, from `define_struct`.
  TypeId declare_struct(Struct declaration);
  void define_struct(TypeId type, Struct definition);
  TypeId reference(TypeId block);
  TypeId buffer_descriptor(TypeId block) {
    return intern({.kind = TypeKind::BufferDescriptor, .detail = block.index, .contains = Contains::Opaque});
  }
  TypeId described_block(TypeId descriptor) const { return TypeId(types_[descriptor].detail); }

  std::span<const Extent> parameters(TypeId type) const { return extents_[types_[type].parameters]; }
  Extent length(TypeId array) const { return parameters(array)[0]; }
  /// Of an ordinary or a long vector. That of a scalar is 1.
  Extent vector_length(TypeId type) const {
    return types_[type].is_long_vector() ? length(type) : Extent::literal(types_[type].rows);
  }
  bool is_unsized_array(TypeId type) const { return types_[type].is_array() && length(type).is_unsized(); }
  /// The element of an array of any number of dimensions, or the type itself.
  TypeId innermost(TypeId type) const;
  const Struct& struct_of(TypeId type) const { return structs_[StructId(types_[type].detail)]; }
  /// For what is learnt about a block from its uses.
  Struct& edit_struct(TypeId type) { return structs_[StructId(types_[type].detail)]; }
  /// A block, or an array of blocks.
  bool is_block(TypeId type) const {
    type = innermost(type);
    return types_[type].is_struct() && struct_of(type).is_block();
  }
  OpaqueType opaque_of(TypeId type) const;
  bool is_opaque(TypeId type, OpaqueKind kind) const {
    return types_[type].kind == TypeKind::Opaque && opaque_of(type).kind == kind;
  }
  CoopMatrix coop_matrix_of(TypeId type) const;

  /// Whether two types that have components differ in no more than the type of those.
  bool have_one_shape(TypeId a, TypeId b) const;
  /// The components that every constant of a type lists. Zero for a vector whose constants may be one repeated value.
  uint32_t listed_components(TypeId type) const;
  /// The direct parts of a composite: components, columns, elements or members. Nothing if the count is not known.
  std::optional<uint32_t> part_count(TypeId type) const;
  TypeId part(TypeId type, uint32_t index) const;

  /// `gl_TextureFootprint2DNV` and `gl_TextureFootprint3DNV`, once `declare_footprints` has made them.
  TypeId footprints[2]{};

 private:
  TypeId intern(Type type, List<Extent> parameters = {});

  Store<TypeId, Type> types_;
  Store<StructId, Struct> structs_;
  Pool<Extent> extents_;
  InternIndex index_{256};
};

}  // namespace glslx
