#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "SPIRV/module/enums.h"

// The grammar's names, for messages and assembly. Each call searches a table from its start.

namespace glslx::spirv {

/// Such as "OpLoad", or "opcode 9999".
std::string name_of(Op opcode);
/// The number, if the grammar has no name for it. For a mask, `value` is one bit.
std::string name_of(OperandKind kind, Word value);

std::optional<Op> opcode_named(std::string_view name);
std::optional<Word> enumerant_named(OperandKind kind, std::string_view name);

}  // namespace glslx::spirv
