#pragma once

#include <optional>

#include "glslang-ext/sema/node.h"
#include "glslang-ext/sema/qualifier_table.h"

namespace glslx {

/// What any declaration of a value may have.
inline constexpr QualifierSet kValueQualifiers{Qualifier::Precision, Qualifier::Precise, Qualifier::NonUniform,
                                               Qualifier::Decorate, Qualifier::DecorateId};

inline constexpr QualifierSet kRayDataQualifiers{Qualifier::Payload,
                                                 Qualifier::IncomingPayload,
                                                 Qualifier::CallableData,
                                                 Qualifier::IncomingCallableData,
                                                 Qualifier::HitAttribute,
                                                 Qualifier::HitObjectAttribute,
                                                 Qualifier::HitObjectAttributeNv};
/// What can be ignored where no variable, member or parameter is declared: all but the storage and the intrinsics.
inline constexpr QualifierSet kInertQualifiers =
    QualifierSet::all() - kRayDataQualifiers -
    QualifierSet{Qualifier::Const,      Qualifier::In,           Qualifier::Out,          Qualifier::InOut,
                 Qualifier::Uniform,    Qualifier::Buffer,       Qualifier::Shared,       Qualifier::Attribute,
                 Qualifier::Varying,    Qualifier::TileImage,    Qualifier::TaskPayload,  Qualifier::ByReference,
                 Qualifier::Literal,    Qualifier::Instruction,  Qualifier::StorageClass, Qualifier::Decorate,
                 Qualifier::DecorateId, Qualifier::ResourceHeap, Qualifier::SamplerHeap};
inline constexpr QualifierSet kWorkgroupQualifiers{Qualifier::LocalSizeX,   Qualifier::LocalSizeY,
                                                   Qualifier::LocalSizeZ,   Qualifier::LocalSizeXId,
                                                   Qualifier::LocalSizeYId, Qualifier::LocalSizeZId};

class Qualifiers {
 public:
  struct Use {
    Qualifier qualifier;
    uint32_t value;
    SourceRange range;
  };

  /// Checks nothing.
  void add(const Use& use);
  Qualifiers without(QualifierSet dropped) const;
  /// Reports a keyword that repeats or contradicts an earlier one.
  void add_keyword(Sema& sema, const Use& use);
  /// `name` or `name = value` in a `layout(...)`, where the last mention wins.
  void add_layout(Sema& sema, NameId name, ExprId value, SourceRange range);
  /// Reports the first qualifier outside `allowed`, or outside the stage. `subject` says what is declared: "a local
  /// variable".
  /// Those in `ignorable` mean nothing here, so they are tolerated, and then count as absent.
  bool allow_only(Sema& sema, QualifierSet allowed, std::string_view subject, QualifierSet ignorable = {}) const;

  bool empty() const { return present_.empty(); }
  bool has(Qualifier qualifier) const { return present_.has(qualifier); }
  bool has_any(QualifierSet set) const { return present_.has_any(set); }
  /// Whether one was reported. A missing qualifier is then not reported too.
  bool has_error() const { return has_error_; }
  void mark_faulty() const { has_error_ = true; }
  std::optional<uint32_t> value(Qualifier qualifier) const;
  template <class Enum>
  Enum value_or(Qualifier qualifier, Enum fallback) const {
    return static_cast<Enum>(value(qualifier).value_or(static_cast<uint32_t>(fallback)));
  }
  SourceRange range(Qualifier qualifier) const;
  /// Every mention, in the order of the source.
  List<Use> uses() const { return uses_; }
  MemoryQualifiers memory() const;
  /// Those that govern accesses through the references in a `type`, even if they are ignored for the value itself.
  MemoryQualifiers pointee_memory(const Type& type) const;
  Slot slot() const;
  IntrinsicId intrinsic(Qualifier qualifier) const {
    return IntrinsicId(value(qualifier).value_or(IntrinsicId::kNone));
  }
  Slice<IntrinsicId> decorations(Program& program) const;

 private:
  const Use* find(Qualifier qualifier) const;
  bool add_stage_layout(Sema& sema, NameId name, ExprId value, SourceRange range);

  SmallVector<Use, 6> uses_;
  mutable QualifierSet present_;
  mutable bool has_error_ = false;
};

/// The precision that a declaration of `type` has: its own, else the default in scope.
Precision declared_precision(Sema& sema, const Qualifiers& qualifiers, TypeId type, SourceRange range);
/// `precision mediump float;`
void set_default_precision(Sema& sema, Precision precision, TypeId type, SourceRange range);

}  // namespace glslx
