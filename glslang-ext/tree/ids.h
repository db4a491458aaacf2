#pragma once

#include "glslang-ext/base/id.h"

namespace glslx {

using TypeId = Id<struct TypeTag>;
using StructId = Id<struct StructTag>;
using ConstantId = Id<struct ConstantTag>;
using SpecExprId = Id<struct SpecExprTag>;
using ExprId = Id<struct ExprTag>;
using StmtId = Id<struct StmtTag>;
using VariableId = Id<struct VariableTag>;
using FunctionId = Id<struct FunctionTag>;
using BuiltinVariableId = Id<struct BuiltinVariableTag>;
using IntrinsicId = Id<struct IntrinsicTag>;

}  // namespace glslx
