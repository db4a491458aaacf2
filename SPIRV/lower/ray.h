#pragma once

#include "SPIRV/lower/builtin_call.h"

namespace glslx::spirv {

/// The functions of ray queries, hit objects and the ray-tracing stages.
class RayCall : public BuiltinCall {
 public:
  using BuiltinCall::BuiltinCall;

  ResultId lower();
};

}  // namespace glslx::spirv
