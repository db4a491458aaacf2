#pragma once

#include <span>

#include "glslang-ext/base/intern_index.h"
#include "glslang-ext/base/names.h"
#include "glslang-ext/base/small_vector.h"
#include "glslang-ext/base/store.h"
#include "glslang-ext/tree/ids.h"
#include "glslang-ext/tree/operation.h"

namespace glslx {

enum class SpecKind : uint8_t {
  Constant,   ///< An ordinary constant as an operand. It is `default_value`.
  Parameter,  ///< What a pipeline may set. The payload is its `constant_id`.
  Operation,
};

struct SpecExpr {
  SpecKind kind = SpecKind::Operation;
  Operation operation = Operation::None;
  TypeId type;
  uint32_t payload = 0;
  ConstantId default_value;
  Slice<SpecExprId> operands{};
  NameId name{};  ///< The first `const` declared with this value.
};

/// Expressions whose value is fixed when a pipeline is made. They are interned by structure, so that `M * 2` written
/// twice gives one type, while two parameters differ even if their defaults are equal.
/// Operands always have lower ids than their users.
class SpecExprs {
 public:
  SpecExpr operator[](SpecExprId id) const { return exprs_[id]; }
  std::span<const SpecExprId> operands(SpecExprId id) const { return operands_[exprs_[id].operands]; }
  uint32_t size() const { return exprs_.size(); }

  SpecExprId parameter(TypeId type, uint32_t constant_id, ConstantId default_value) {
    return exprs_.add({SpecKind::Parameter, Operation::None, type, constant_id, default_value});
  }
  SpecExprId constant(TypeId type, ConstantId value) {
    return intern({SpecKind::Constant, Operation::None, type, value.index, value}, {});
  }
  SpecExprId operation(Operation operation, TypeId type, List<SpecExprId> operands, uint32_t payload,
                       ConstantId default_value) {
    return intern({SpecKind::Operation, operation, type, payload, default_value}, operands);
  }

  void set_default(SpecExprId parameter, ConstantId value) { exprs_[parameter].default_value = value; }
  void offer_name(SpecExprId id, NameId name) {
    if (!exprs_[id].name) exprs_[id].name = name;
  }

 private:
  SpecExprId intern(SpecExpr expr, List<SpecExprId> operands);

  Store<SpecExprId, SpecExpr> exprs_;
  Pool<SpecExprId> operands_;
  InternIndex index_;
};

}  // namespace glslx
