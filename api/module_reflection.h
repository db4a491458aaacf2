#pragma once

#include "SPIRV/module/constant_values.h"
#include "glslang_ext/reflect.h"

// Parts of a module in the terms of the public interface.

namespace glslang_ext {

ScalarType scalar_type_of(const glslx::spirv::Module& module, glslx::spirv::ResultId type);
Size size_of(const glslx::spirv::ConstantValues& values, glslx::spirv::ResultId constant);

}  // namespace glslang_ext
