#pragma once

#include <string>

#include "glslang-ext/tree/program.h"

namespace glslx {

/// As a user would write it: with names for scopes, uses and specialization constants, never their default values.
std::string print(const Program& program, TypeId id);
std::string print(const Program& program, Extent extent);
std::string print_scope(const Program& program, Extent scope);
std::string print_use(const Program& program, Extent use);

/// A parameter of a user's or a built-in function, as far as it tells overloads apart.
struct FormalParameter {
  TypeId type;
  Direction direction;
};
/// Such as `float scale(inout vec2, int)`.
std::string print_signature(const Program& program, TypeId result, std::string_view name,
                            List<FormalParameter> parameters);
std::string print_signature(const Program& program, const Function& function);

}  // namespace glslx
