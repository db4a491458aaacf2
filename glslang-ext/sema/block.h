#pragma once

#include <vector>

#include "glslang-ext/sema/declaration.h"

// Declarations of structs and interface blocks.

namespace glslx {

/// Checks a member of a struct, or of a block if `block` gives that block's qualifiers, and appends it.
void add_member(Sema& sema, std::vector<Member>& members, const Qualifiers* block, const Qualifiers& qualifiers,
                Declarator declarator);

TypeId declare_struct(Sema& sema, NameId name, SourceRange range, std::vector<Member> members);

/// Makes the type of a block before its members are read, since those of a reference's block may name it.
/// On its own, it is the forward declaration of a reference.
TypeId begin_block(Sema& sema, const Qualifiers& qualifiers, NameId name, SourceRange range);
void define_block(Sema& sema, const Qualifiers& qualifiers, TypeId block, std::vector<Member> members);
/// Reports a block that is too large, and explicit offsets that are misaligned or overlap.
void check_offsets(Sema& sema, TypeId block);
/// Reports a second block of push constants.
void claim_push_constants(Sema& sema, SourceRange range);
/// `instance` has the block's type or an array of it. Without a name, the members become globals.
void declare_block_instance(Sema& sema, const Qualifiers& qualifiers, Declarator instance);

/// Qualifiers without a declaration, such as `layout(local_size_x = 8) in;` or `layout(std430) buffer;`.
void declare_defaults(Sema& sema, const Qualifiers& qualifiers, SourceRange range);

}  // namespace glslx
