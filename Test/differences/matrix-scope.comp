// args: -V --target-env vulkan1.3
// upstream: accepts `^BadTypeParameter: the scope of a matrix` at `coopmat\w* *<`: Vulkan has matrices only for subgroups and workgroups
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
#pragma use_vulkan_memory_model
void main() {
  coopmat<float, gl_ScopeDevice, 16, 16, gl_MatrixUseAccumulator> m;
}
