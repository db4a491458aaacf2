#pragma once

#include "glslang-ext/sema/node.h"

// The rules of GL_EXT_spirv_intrinsics.

namespace glslx {

/// Checks an expression as an operand of an intrinsic. `is_marked_as_id` says that `spirv_id` precedes it.
IntrinsicOperand intrinsic_operand(Sema& sema, IntrinsicKind kind, ExprId expr, bool is_marked_as_id);

/// The same type each time that the shader spells the same instruction.
TypeId intrinsic_type(Sema& sema, IntrinsicId instruction);
/// The scalar that a `spirv_type` spells, where one is needed as a component. Any other type stays as it is.
TypeId as_component_type(Sema& sema, TypeId type);

void declare_execution_mode(Sema& sema, IntrinsicId mode, SourceRange range);
/// `spirv_decorate(...)(operand)`
ExprId decorate_expression(Sema& sema, IntrinsicId decoration, ExprId operand, SourceRange range);
/// An argument for a `spirv_by_reference` parameter of `type`.
ExprId pass_by_reference(Sema& sema, ExprId argument, TypeId type, const Function& callee);

}  // namespace glslx
