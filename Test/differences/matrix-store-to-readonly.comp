// args: -V --target-env vulkan1.3
// upstream: accepts `^NotWritable: .* is readonly$` at `coop(?:Mat|Vec)Store\w* *\(`: a store writes its buffer
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
#pragma use_vulkan_memory_model
layout(binding = 1) readonly buffer In { float source[]; };
void main() {
  coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> m;
  coopMatStore(m, source, 0, 16, gl_CooperativeMatrixLayoutRowMajor);
}
