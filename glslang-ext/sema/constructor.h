#pragma once

#include "glslang-ext/sema/node.h"

namespace glslx {

/// The special float types have no conversion with bool, and SPIR-V cannot convert to a microscaling type.
bool can_convert(const Expr& value, Scalar from, Scalar to);
/// `type(arguments)`
ExprId construct(Sema& sema, TypeId id, List<ExprId> given, SourceRange range);

/// `(type) value`, of GL_NV_explicit_typecast.
ExprId cast(Sema& sema, TypeId type, ExprId value, SourceRange range);

/// The type that item `index` of a braced list for `type` must have. The error type if there is no such item.
TypeId list_item_type(const Sema& sema, TypeId type, uint32_t index);
/// `{items}` as the initializer of a `type`. An empty list is the null initializer.
ExprId initializer_list(Sema& sema, TypeId type, List<ExprId> items, SourceRange range);

/// Fills in the lengths that `declared` leaves open from those of `given`.
TypeId complete_array_type(Types& types, TypeId declared, TypeId given);

}  // namespace glslx
