#pragma once

#include "glslang-ext/sema/qualifier.h"

// Where outputs go besides the next stage: transform feedback buffers, and the streams of a geometry shader.

namespace glslx {

/// `layout(xfb_buffer = 1, stream = 1) out;`
void set_output_defaults(Sema& sema, const Qualifiers& qualifiers);
/// Gives an output the default buffer and stream, unless it names its own.
void inherit_output_defaults(Sema& sema, const Qualifiers& qualifiers, Variable& output);
/// A member may only repeat the buffer and the stream of its block, so its slot loses them.
void check_member_output(Sema& sema, const Qualifiers& block, const Qualifiers& qualifiers, Slot& slot);

/// Once every array has its length: lays out the buffers. Only what is captured then has a buffer and a stride.
void settle_feedback(Sema& sema);

}  // namespace glslx
