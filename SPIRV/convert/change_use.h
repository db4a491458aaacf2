#pragma once

#include "SPIRV/convert/infer_use.h"
#include "SPIRV/rewrite/retype.h"

namespace glslx::spirv {

/// Meets each demand for a KHR matrix with another use than it has. A load or a splat is repeated. Any other value
/// passes through workgroup memory, which needs the `subgroup_size`.
void change_uses(Editor& editor, const Inspector& before, const Uses& uses, Retyper& retyper, Word subgroup_size);

}  // namespace glslx::spirv
