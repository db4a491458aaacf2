#pragma once

#include <array>

#include "SPIRV/module/module.h"

namespace glslx::spirv {

/// Both fields are zero if the module gives no size.
struct WorkgroupExtent {
  ResultId constant = 0;
  Word literal = 0;
};

/// With several entry points, that of the last.
std::array<WorkgroupExtent, 3> workgroup_size(const Module& module);

}  // namespace glslx::spirv
