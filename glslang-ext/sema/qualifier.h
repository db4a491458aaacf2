#pragma once

#include <optional>

#include "glslang-ext/sema/node.h"

namespace glslx {

/// Everything that can stand before the type in a declaration.
enum class Qualifier : uint8_t {
  // In the order of `Memory`.
  Coherent,
  DeviceCoherent,
  QueueFamilyCoherent,
  WorkgroupCoherent,
  SubgroupCoherent,
  NonPrivate,
  Volatile,
  Restrict,
  ReadOnly,
  WriteOnly,
  NonTemporal,

  Const,
  In,
  Out,
  InOut,
  Uniform,
  Buffer,
  Shared,
  Precision,  ///< The value is a `Precision`.
  Precise,
  NonUniform,
  OtherStages,  ///< Such as `flat`, which no declaration in a compute shader takes.
  ByReference,
  Literal,
  // The value of these is an `IntrinsicId`.
  Instruction,
  StorageClass,
  Decorate,
  DecorateId,

  // In `layout(...)`.
  Packing,    ///< The value is a `Packing`.
  Majorness,  ///< The value is a `Majorness`.
  Format,     ///< The value is a `TexelFormat`.
  PushConstant,
  BufferReference,
  // These take `= value`.
  ReferenceAlign,
  Set,
  Binding,
  Location,
  Offset,
  Align,
  ConstantId,
  LocalSizeX,
  LocalSizeY,
  LocalSizeZ,
  LocalSizeXId,
  LocalSizeYId,
  LocalSizeZId,
  Count,
};
using QualifierSet = Flags<Qualifier, uint64_t>;

inline constexpr QualifierSet kMemoryQualifiers{
    Qualifier::Coherent,          Qualifier::DeviceCoherent,   Qualifier::QueueFamilyCoherent,
    Qualifier::WorkgroupCoherent, Qualifier::SubgroupCoherent, Qualifier::NonPrivate,
    Qualifier::Volatile,          Qualifier::Restrict,         Qualifier::ReadOnly,
    Qualifier::WriteOnly,         Qualifier::NonTemporal};
/// What any declaration of a value may have.
inline constexpr QualifierSet kValueQualifiers{Qualifier::Precision, Qualifier::Precise, Qualifier::NonUniform,
                                               Qualifier::Decorate, Qualifier::DecorateId};

class Qualifiers {
 public:
  struct Use {
    Qualifier qualifier;
    uint32_t value;
    SourceRange range;
  };

  /// Reports a keyword that repeats or contradicts an earlier one.
  void add_keyword(Sema& sema, const Use& use);
  /// `name` or `name = value` in a `layout(...)`, where the last mention wins.
  void add_layout(Sema& sema, NameId name, ExprId value, SourceRange range);
  /// Reports the first qualifier outside `allowed`. `subject` says what is declared: "a local variable".
  bool allow_only(Sema& sema, QualifierSet allowed, std::string_view subject) const;

  bool empty() const { return present_.empty(); }
  bool has(Qualifier qualifier) const { return present_.has(qualifier); }
  /// Whether one was reported, so that the lack of one is no news.
  bool has_error() const { return has_error_; }
  void mark_faulty() const { has_error_ = true; }
  std::optional<uint32_t> value(Qualifier qualifier) const;
  template <class Enum>
  Enum value_or(Qualifier qualifier, Enum fallback) const {
    return static_cast<Enum>(value(qualifier).value_or(static_cast<uint32_t>(fallback)));
  }
  SourceRange range(Qualifier qualifier) const;
  MemoryQualifiers memory() const;
  IntrinsicId intrinsic(Qualifier qualifier) const {
    return IntrinsicId(value(qualifier).value_or(IntrinsicId::kNone));
  }
  Slice<IntrinsicId> decorations(Program& program) const;

 private:
  const Use* find(Qualifier qualifier) const;
  void add(const Use& use);

  SmallVector<Use, 6> uses_;
  QualifierSet present_;
  mutable bool has_error_ = false;
};

/// The precision that a declaration of `type` has: its own, else the default in scope.
Precision declared_precision(Sema& sema, const Qualifiers& qualifiers, TypeId type, SourceRange range);
/// `precision mediump float;`
void set_default_precision(Sema& sema, Precision precision, TypeId type, SourceRange range);

}  // namespace glslx
