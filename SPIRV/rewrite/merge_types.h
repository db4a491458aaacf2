#pragma once

#include "SPIRV/module/module.h"

namespace glslx::spirv {

/// SPIR-V lets a module declare each scalar, vector, matrix and function type only once. This merges those that a
/// rewrite has made equal. A builder that has adopted the globals must not be used after it.
void merge_equal_types(Module& module);

}  // namespace glslx::spirv
