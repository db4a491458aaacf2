#pragma once

#include "api/reflect_types.h"

namespace glslang_ext::reflection {

/// Adds a shader's descriptors, data blocks, inputs, outputs and types to `result`. False if they would take an absurd
/// amount of memory, as they can when many variables have one large type.
bool reflect_variables(const Shader& shader, Reflection& result);

}  // namespace glslang_ext::reflection
