#pragma once

#include "SPIRV/builder/spv_builder.h"

// Each gives an existing id or a constant with the instruction's value, or zero. It may instead make the instruction
// simpler where it stands, and then gives its own result.

namespace glslx::spirv {

ResultId fold_scalar(SpvBuilder& builder, InstId id);
ResultId fold_composite(SpvBuilder& builder, InstId id);

enum class Shortcut : uint8_t { None, Other, Constant };
/// Which operand an integer or logical operation gives when one of the two is the constant `value`.
Shortcut shortcut_for(Op opcode, uint64_t value, bool is_second);

}  // namespace glslx::spirv
