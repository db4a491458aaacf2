#pragma once

#include "glslang-ext/sema/declaration.h"
#include "glslang-ext/sema/qualifier.h"
#include "glslang-ext/sema/sema.h"

namespace glslx {

// gl_EnableOpacityMicromapEXT, the constant that says whether ray queries may meet opacity micromaps.

ExprId opacity_mode(Sema& sema, SourceRange range);
/// Gives it a value or, if the declarator has no type, a `constant_id`. False if that declares another name.
bool declare_opacity_mode(Sema& sema, const Qualifiers& qualifiers, const Declarator& declarator, ExprId value);
/// Enabling the extension declares it as false.
void settle_opacity_mode(Sema& sema);

}  // namespace glslx
