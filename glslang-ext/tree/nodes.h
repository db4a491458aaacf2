#pragma once

#include <cstdint>

#include "glslang-ext/base/flags.h"
#include "glslang-ext/base/source_loc.h"
#include "glslang-ext/base/store.h"
#include "glslang-ext/tree/hint.h"
#include "glslang-ext/tree/ids.h"
#include "glslang-ext/tree/operation.h"
#include "glslang-ext/tree/qualifiers.h"

namespace glslx {

/// Conversions and loads are explicit and calls are resolved, so lowering has no overload or conversion to choose.
enum class ExprKind : uint8_t {
  Error,

  // Whatever is known before run time is one of these two leaves.
  Constant,     ///< The payload is a `ConstantId`.
  Specialized,  ///< The payload is a `SpecExprId`.

  // Places. Each but the first two refines the place in its first operand.
  Variable,  ///< The payload is a `VariableId`.
  /// The block behind the operand, which is a reference value or the place of a buffer's descriptor. The payload is its
  /// `MemoryQualifiers`.
  Dereference,
  Member,  ///< The payload is the member's index.
  Index,
  Swizzle,  ///< Of two or more components. It is never refined further.

  Load,
  Operation,
  Assign,  ///< Operands: place, value. With an operation, the place's old value is its left side.
  Sequence,
  Call,          ///< The payload is a `FunctionId`. Arguments for `out` and `inout` parameters are places.
  BuiltinCall,   ///< The payload is a `BuiltinId`.
  Decorated,     ///< The operand, with the decoration whose `IntrinsicId` is the payload.
  ArrayLength,   ///< Of the run-time sized array in the operand, a place.
  FunctionName,  ///< The payload is a `FunctionId`.
  String,        ///< The payload is a `NameId`.
  Count,
};

inline constexpr Flags<ExprKind> kPlaceKinds{ExprKind::Variable, ExprKind::Dereference, ExprKind::Member,
                                             ExprKind::Index, ExprKind::Swizzle};

enum class ExprTrait : uint8_t {
  /// It has effects, or may read out of bounds or divide by zero, so it runs only where the source says.
  Guarded,
  NonUniform,
  Precise,
  /// An `Assign` that gives the old value.
  Postfix,
  Count,
};

struct Expr {
  ExprKind kind = ExprKind::Error;
  Operation operation = Operation::None;
  Flags<ExprTrait, uint8_t> traits{};
  Precision precision = Precision::None;
  /// How deep a walk must recurse. It follows the left sides of binary operations, and `next_choice`, in a loop.
  uint16_t height = 0;
  TypeId type{};
  uint32_t payload = 0;
  Slice<ExprId> operands{};
  SourceRange range{};

  bool is_error() const { return kind == ExprKind::Error; }
  bool is_constant() const { return kind == ExprKind::Constant; }
  /// A constant or a specialization expression.
  bool is_static() const { return is_constant() || kind == ExprKind::Specialized; }
  bool is_place() const { return kPlaceKinds.has(kind); }
  bool is_binary_operation() const { return kind == ExprKind::Operation && is_binary(operation); }
  ConstantId constant() const { return ConstantId(payload); }
  SpecExprId spec_expr() const { return SpecExprId(payload); }
  MemoryQualifiers memory() const { return MemoryQualifiers::from_bits(payload); }
  VariableId variable() const { return VariableId(payload); }
  FunctionId function() const { return FunctionId(payload); }
};
static_assert(sizeof(Expr) == 32);

enum class StmtKind : uint8_t {
  Block,
  Evaluate,
  Declare,  ///< `expr` is the initializer, if there is one.
  If,       ///< Children: then, and else if there is one.
  Switch,   ///< Children: labels and statements.
  Case,     ///< `expr` is a constant, or none for `default`.
  While,    ///< Also `for`. Children: the body, then what runs before each test. Without `expr` it is endless.
  DoWhile,  ///< Child: the body.
  Break,
  Continue,
  Return,
  Discard,    ///< One of the next two, by the target and the options.
  Demote,     ///< The invocation goes on as a helper.
  Terminate,  ///< The invocation ends.
  IgnoreIntersection,
  TerminateRay,
};

struct Stmt {
  StmtKind kind = StmtKind::Block;
  Hints hints{};
  SourceRange range{};
  ExprId expr{};
  ExprId step{};  ///< The third part of a `for`.
  VariableId variable{};
  Slice<StmtId> children{};
  Slice<uint32_t> hint_counts{};  ///< Indexed by `Hint`.
};

}  // namespace glslx
