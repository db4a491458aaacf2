#pragma once

#include "glslang-ext/tree/program.h"

namespace glslx {

/// Makes private variables of the outputs of `earlier` for which `later` declares no input, by location or by name.
void drop_unread_outputs(Program& earlier, const Program& later);

}  // namespace glslx
