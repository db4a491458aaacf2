// args: -V --target-env vulkan1.3
// upstream: accepts `^MulAddScopes` at `coopMatMulAdd\w* *\(` with `constant_id`: SPIR-V needs one scope, and the default of the constant is another
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
#pragma use_vulkan_memory_model
layout(constant_id = 0) const int SCOPE = gl_ScopeWorkgroup;
void main() {
  coopmat<float, SCOPE, 16, 16, gl_MatrixUseA> a;
  coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseB> b;
  coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> c;
  c = coopMatMulAdd(a, b, c);
}
