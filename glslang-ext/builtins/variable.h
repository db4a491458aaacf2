#pragma once

#include <cstdint>
#include <string_view>

#include "glslang-ext/builtins/feature.h"
#include "glslang-ext/tree/declarations.h"

namespace glslx {

/// A row of variables.def.
struct BuiltinVariable {
  char name[56];
  Feature feature;
  bool is_constant;
  uint8_t components;
  int32_t values[3];
};

uint32_t builtin_variable_count();
const BuiltinVariable& builtin_variable(BuiltinVariableId id);
BuiltinVariableId find_builtin_variable(std::string_view name);

}  // namespace glslx
