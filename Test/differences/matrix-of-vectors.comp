// args: -V --target-env vulkan1.3
// upstream: accepts `^BadMatrixComponent` at `\b(coop\w+|[A-Z]\w*)\b` with `(?=\b$1\b).*coop(mat|vecNV) *< *(\w*(vec|mat)\d|bool)\b`: a component is an integer or float scalar
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_NV_cooperative_vector : require
#pragma use_vulkan_memory_model
void main() {
  coopmat<vec4, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> m;
  coopvecNV<bool, 4> v;
}
