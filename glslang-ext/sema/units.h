#pragma once

#include <vector>

#include "glslang-ext/sema/sema.h"

// Linking the units of one stage. Each is parsed into the same program with names of its own. A type that an earlier
// unit declared is reused at once, and functions and globals are joined at the end.

namespace glslx {

/// Before each unit but the first. `range` is its `#version`.
void begin_next_unit(Sema& sema, LanguageVersion version, SourceRange range);

/// The same struct as an earlier unit declared it, or none. Its members get the higher of the two precisions.
TypeId join_linked_struct(Sema& sema, NameId name, const std::vector<Member>& members);
/// The block of an earlier unit's buffer reference of that name, or none.
TypeId find_linked_reference(const Sema& sema, NameId name);
/// The same for a block that was declared with `buffer_type`.
TypeId find_linked_buffer_type(const Sema& sema, NameId name, Storage storage);
/// Reports such a block if its packing or its members are not those that the earlier unit gave it.
void check_linked_block(Sema& sema, const Struct& earlier, Packing packing, const std::vector<Member>& members,
                        SourceRange range);
/// An earlier unit's specialization constant with that id and type, or none.
SpecExprId find_linked_parameter(const Sema& sema, uint32_t constant_id, TypeId type);

/// Ties each call to the definition in another unit, and makes one variable of the globals that share a name.
void link_units(Sema& sema);

}  // namespace glslx
