#pragma once

#include "glslang-ext/sema/qualifier.h"

// Declarations of variables.

namespace glslx {

/// A name and its whole type, array lengths included. The name may be missing.
struct Declarator {
  NameId name{};
  TypeId type = kErrorType;
  SourceRange range{};
};

/// `element[length]`. Without `length` the array is unsized.
TypeId array_type(Sema& sema, TypeId element, ExprId length, SourceRange range);

/// Reports a type that no variable, member or parameter can have. Only the outermost length may be open, and only if
/// `may_be_unsized`.
bool check_object_type(Sema& sema, const Declarator& declarator, bool may_be_unsized);
/// Reports a type that cannot be in `memory`, which other invocations or the host can see: "shared memory".
void check_external_type(Sema& sema, const Declarator& declarator, std::string_view memory);
void check_image_format(Sema& sema, const Qualifiers& qualifiers, const Variable& image, OpaqueType type);
/// The memory qualifiers that something of this type may have outside a block.
QualifierSet memory_qualifiers_for(const Types& types, TypeId type);

/// Gives the statement that initializes a local variable, or none.
StmtId declare_variable(Sema& sema, const Qualifiers& qualifiers, Declarator declarator, ExprId initializer);
/// `precise name;` or `invariant name;`
void qualify_existing(Sema& sema, const Qualifiers& qualifiers, NameId name, SourceRange range);

/// For a variable, or a member of a block without an instance name.
void make_precise(Sema& sema, Symbol symbol);

/// Makes the variable's name known in the current scope.
void bind_variable(Sema& sema, VariableId id);
VariableId add_global(Sema& sema, const Variable& variable);
/// Adds a global whose qualifiers may bind it to a descriptor.
VariableId add_interface_variable(Sema& sema, const Qualifiers& qualifiers, Variable variable);
/// Turns the value of a `const` into the default of a parameter that a pipeline can set.
ExprId specialization_parameter(Sema& sema, const Qualifiers& qualifiers, const Variable& variable, ExprId value);

}  // namespace glslx
