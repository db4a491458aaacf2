#pragma once

#include <vector>

#include "SPIRV/rewrite/buffer_view.h"

// A decode function takes a buffer reference to its block, but no instruction gives the address of a storage buffer. So
// the function gets a stand-in whose low word is the offset in the buffer. Access chains and casts work on that as on
// any address, and the loads through it are sent to the buffer.

namespace glslx::spirv {

/// A decode function and all that it calls, copied for one storage buffer.
struct DecodeCopy {
  std::vector<ResultId> functions;  ///< The first is the decode function.
  BufferView buffer;
};

/// Makes the copies, and lets each tensor load from a storage buffer call its own. It must precede the `Editor`.
std::vector<DecodeCopy> copy_decode_functions(Module& module);

void redirect_decode_loads(BufferAliases& aliases, const std::vector<DecodeCopy>& copies);

/// The reference of that type to what lies `bytes` after the start of a view, whose arguments are given.
ResultId block_reference(Editor& editor, const BufferView& view, const Words& arguments, ResultId bytes, ResultId type);

}  // namespace glslx::spirv
