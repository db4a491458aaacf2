#pragma once

#include "SPIRV/lower/builtin_call.h"

namespace glslx::spirv {

/// The functions of cooperative matrices and tensors. Each gives the call's result, which is zero if it has none.
class MatrixCall : public BuiltinCall {
 public:
  using BuiltinCall::BuiltinCall;

  ResultId matrix_access(Access access);
  ResultId tensor_access(Access access);
  ResultId mul_add();
  ResultId result_first();
  ResultId result_last();
  ResultId saturated_convert();
  ResultId transposing_convert();

 private:
  uint32_t promised_alignment() const;
  Place matrix_memory(uint32_t alignment);
};

}  // namespace glslx::spirv
