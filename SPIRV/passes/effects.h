#pragma once

#include "SPIRV/module/module.h"

namespace glslx::spirv {

/// Whether the result depends on the operands alone, and nothing else happens. What is not listed is not pure.
bool is_pure(const Module& module, const Instruction& inst);

/// Whether all that it does beyond being pure is to read memory or an image, in a way that others cannot notice.
/// The caller must know that the memory is not decorated as volatile.
bool only_reads(const Module& module, const Instruction& inst);

/// Whether any variable or member has the decoration.
bool has_any_decoration(const Module& module, Decoration decoration);

}  // namespace glslx::spirv
