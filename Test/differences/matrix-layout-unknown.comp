// args: -V --target-env vulkan1.3
// upstream: accepts `^BadTypeParameter: the layout must be one of` at `coopMat(?:Load|Store) *\(`: SPIR-V has no such layout
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
#pragma use_vulkan_memory_model
layout(binding = 0) buffer Data { int n; float data[]; };
void main() {
  coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> m;
  coopMatLoad(m, data, 0, 16, 3);
  coopMatStore(m, data, 0, 16, 3);
}
