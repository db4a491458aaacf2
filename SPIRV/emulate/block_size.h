#pragma once

#include "SPIRV/rewrite/editor.h"

namespace glslx::spirv {

/// The bytes from one block that a decode function takes to the next, as a constant. `array_pointer` is the pointer of
/// the load.
ResultId decode_block_size(Editor& editor, InstId load, ResultId block_type, ResultId array_pointer);

}  // namespace glslx::spirv
