#pragma once

#include <cstdint>
#include <optional>

#include "SPIRV/module/module.h"

namespace glslx::spirv {

/// The low `width` bits as a signed number.
int64_t with_sign(uint64_t bits, Word width);

/// An instruction on integers or bools, whose operands have zeros above their width. `width` is that of the first. Bits
/// above the result's width are left over. None for another opcode, and for a division by zero.
std::optional<uint64_t> scalar_operation(Op opcode, List<uint64_t> x, Word width);

}  // namespace glslx::spirv
