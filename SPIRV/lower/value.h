#pragma once

#include "SPIRV/module/module.h"
#include "glslang-ext/tree/ids.h"

namespace glslx::spirv {

/// A result, with the type that it has in the shader.
struct Value {
  ResultId id = 0;
  TypeId type{};
};
using Values = SmallVector<Value>;

}  // namespace glslx::spirv
