#pragma once

#include "SPIRV/lower/builtin_call.h"

namespace glslx::spirv {

/// The functions of GL_ARM_tensors. Each takes the place of the tensor first.
class StorageTensorCall : public BuiltinCall {
 public:
  using BuiltinCall::BuiltinCall;

  ResultId lower();

 private:
  Words tensor_operands(MemoryQualifiers memory, Access access);
};

}  // namespace glslx::spirv
