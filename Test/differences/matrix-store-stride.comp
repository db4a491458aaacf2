// args: -V --target-env vulkan1.3
// upstream: accepts `^StoreStrideZero` at `coopMatStore\w* *\(`: SPIR-V needs the stride of a store above 0
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
#pragma use_vulkan_memory_model
layout(binding = 0) buffer Data { int n; float data[]; };
void main() {
  coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> m;
  coopMatStore(m, data, 0, 0, gl_CooperativeMatrixLayoutRowMajor);
  coopMatStore(m, data, 0, -1, gl_CooperativeMatrixLayoutRowMajor);
}
