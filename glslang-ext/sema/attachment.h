#pragma once

#include "glslang-ext/sema/qualifier.h"

// The attachments that a fragment shader reads at its own pixel: subpass inputs and tile images.

namespace glslx {

bool is_attachment(const Types& types, TypeId type);
/// For a global that is an attachment, or that is declared `tileImageEXT`.
void declare_attachment(Sema& sema, const Qualifiers& qualifiers, Variable variable);
/// Once locations are settled.
void check_tile_images(Sema& sema);

}  // namespace glslx
