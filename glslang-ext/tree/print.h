#pragma once

#include <string>

#include "glslang-ext/tree/program.h"

namespace glslx {

/// As a user would write it: with names for scopes, uses and specialization constants, never their default values.
std::string print(const Program& program, TypeId id);
std::string print(const Program& program, Extent extent);
std::string print_scope(const Program& program, Extent scope);
std::string print_use(const Program& program, Extent use);
/// Such as `float scale(inout vec2, int)`.
std::string print_signature(const Program& program, const Function& function);

}  // namespace glslx
