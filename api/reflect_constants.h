#pragma once

#include "SPIRV/module/constant_values.h"
#include "glslang_ext/reflect.h"

namespace glslang_ext::reflection {

namespace spv = glslx::spirv;

ScalarType scalar_type_of(const spv::Module& module, spv::ResultId type);

/// Gives the `Size` of a constant.
struct SizeReader {
  const spv::ConstantValues& defaults;
  const spv::ConstantValues& values;

  Size operator()(spv::ResultId constant) const;
};

/// Only the specialization constants, the workgroup size and the matrices, which need no look at the code.
Reflection reflect_constants(const spv::Module& module, const SizeReader& size_of);
/// The same with the defaults.
Reflection reflect_constants(const spv::Module& module);
/// It is empty for words that are no module.
Reflection reflect_constants(const std::vector<uint32_t>& words);

}  // namespace glslang_ext::reflection
