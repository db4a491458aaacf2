#pragma once

#include "glslang-ext/sema/declaration.h"

// GL_EXT_vulkan_glsl_relaxed, which gathers loose uniforms and atomic counters into blocks. The options must ask for
// it.

namespace glslx {

/// False, with nothing declared, for a variable that stays outside blocks. Its type may then have become the error
/// type.
bool gather_uniform(Sema& sema, const Qualifiers& qualifiers, Declarator& declarator, ExprId initializer);
/// `layout(binding = 1, offset = 8) uniform atomic_uint;`
void set_counter_offset(Sema& sema, const Qualifiers& qualifiers, SourceRange range);
/// Once all units are read.
void finish_gathered_blocks(Sema& sema);

/// The qualifiers of a block, with the storage that the options give to its name.
Qualifiers with_backing(const Sema& sema, const Qualifiers& qualifiers, NameId block);

/// Vulkan's name for `gl_VertexID` or `gl_InstanceID`, or none.
NameId vulkan_name_of(Sema& sema, NameId name);

}  // namespace glslx
