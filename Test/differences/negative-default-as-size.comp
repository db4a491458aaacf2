// args: -V --target-env vulkan1.3
// upstream: refuses `type parameter must be a non-negative integer` at `coop\w+ *<` with `constant_id[^;]*= *(-|4294967295u)`: a pipeline can replace the default
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
#pragma use_vulkan_memory_model
layout(constant_id = 0) const int ROWS = -1;
void main() {
  coopmat<float, gl_ScopeSubgroup, ROWS, 16, gl_MatrixUseAccumulator> m;
}
