#pragma once

#include <string>

#include "glslang-ext/tree/program.h"

namespace glslx {

/// The typed tree as text, one node a line, for a person who is debugging the compiler. The form may change.
std::string dump(const Program& program);

}  // namespace glslx
