#pragma once

#include "SPIRV/rewrite/editor.h"

namespace glslx::spirv {

/// A scalar of up to 32 bits as an unsigned 32-bit integer with zeros above.
ResultId to_bits(Editor& editor, ResultId value);
/// The low bits of such an integer as a scalar.
ResultId from_bits(Editor& editor, ResultId bits, ResultId type);

/// A scalar or a buffer reference as one word, or as two if it has 64 bits.
Words to_words(Editor& editor, ResultId value);
ResultId from_words(Editor& editor, const Words& words, ResultId type);

}  // namespace glslx::spirv
