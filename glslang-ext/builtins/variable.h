#pragma once

#include <cstdint>
#include <string_view>

#include "glslang-ext/base/resource_limits.h"
#include "glslang-ext/base/stage.h"
#include "glslang-ext/builtins/feature.h"
#include "glslang-ext/tree/basic_name.h"
#include "glslang-ext/tree/declarations.h"

namespace glslx {

enum class BuiltinKind : uint8_t {
  Interface,      ///< An input or output of the stage.
  Constant,       ///< Its components are `values`.
  Limit,          ///< A constant with the value of `limit`.
  WorkgroupSize,  ///< A constant whose value the shader declares.
};

/// A row of variables.def.
struct BuiltinVariable {
  char name[56];
  BuiltinKind kind;
  BasicName type;
  Feature feature;
  Stages stages = kAllStages;
  Direction direction = Direction::In;
  Precision precision = Precision::High;
  /// The minor version of SPIR-V that brought it.
  uint8_t spirv_minor = 0;
  ResourceLimit limit{};
  int32_t values[3]{};
};

uint32_t builtin_variable_count();
const BuiltinVariable& builtin_variable(BuiltinVariableId id);
/// A row of that name that any of `stages` has. One stage has at most one.
BuiltinVariableId find_builtin_variable(std::string_view name, Stages stages);

}  // namespace glslx
