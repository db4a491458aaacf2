#pragma once

#include "SPIRV/lower/builtin_call.h"

namespace glslx::spirv {

/// The functions of GL_NV_cooperative_vector. They take a pointer to a whole array, and an offset in bytes. None has a
/// result, so each gives zero.
class VectorCall : public BuiltinCall {
 public:
  using BuiltinCall::BuiltinCall;

  ResultId product();
  ResultId access();
  ResultId accumulate();

 private:
  Words values_and_pointers(Arguments arguments);
};

}  // namespace glslx::spirv
