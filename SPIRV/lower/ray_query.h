#pragma once

#include "SPIRV/lower/builtin_call.h"

namespace glslx::spirv {

/// The functions of GL_EXT_ray_query. Each takes a pointer to the query first.
class RayQueryCall : public BuiltinCall {
 public:
  using BuiltinCall::BuiltinCall;

  ResultId lower();

 private:
  ResultId initialize(Place& query);
  ResultId vertex_positions(Place& query);
};

}  // namespace glslx::spirv
