// args: -V --target-env vulkan1.3
// upstream: refuses `type parameter must be a constant integer` at `coop\w+ *<` with `const +u?int(8|16|64)_t`: a size may have any integer type
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#pragma use_vulkan_memory_model
layout(constant_id = 0) const int64_t ROWS = 16;
void main() {
  coopmat<float, gl_ScopeSubgroup, ROWS, 16, gl_MatrixUseAccumulator> m;
}
