#pragma once

#include <gmock/gmock.h>

#include "gtests/support/compile.h"
#include "gtests/support/kernel.h"

namespace glslx::test {

/// Compiles for lavapipe's subgroup size, which is also that of the workgroup.
inline Words compile_emulated(const std::string& source, bool optimises = false) {
  glslang_ext::Options options = vulkan13();
  options.optimisation = optimises ? glslang_ext::Optimisation::Speed : glslang_ext::Optimisation::None;
  options.matrices.target = glslang_ext::MatrixTarget::Emulate;
  options.matrices.subgroup_size = lavapipe_subgroup_size();
  Words module = compile_valid(R"(#version 460
      #extension GL_KHR_cooperative_matrix : require
      #extension GL_NV_cooperative_matrix2 : require
      #extension GL_KHR_memory_scope_semantics : require
      #extension GL_EXT_buffer_reference : require
      #extension GL_EXT_shader_explicit_arithmetic_types : require
      layout(local_size_x = )" + std::to_string(lavapipe_subgroup_size()) +
                                   ") in;\n" + source,
                               options);
  EXPECT_THAT(disassemble(module), testing::Not(testing::ContainsRegex("CooperativeMatrix|cooperative_matrix")));
  return module;
}

}  // namespace glslx::test
