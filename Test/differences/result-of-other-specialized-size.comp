// args: -V --target-env vulkan1.3
// upstream: accepts `^DependentMatrixType: .*, (?!gl_|argument|but)[A-Za-z_]\w*, ` at `coopMat(?:Transpose|Reduce)NV *\(` with `constant_id`: the source decides the shape of the result, and the defaults contradict it
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_NV_cooperative_matrix2 : require
#pragma use_vulkan_memory_model
layout(constant_id = 0) const int X = 16;
layout(constant_id = 1) const int Y = 32;
float add(const in float a, const in float b) { return a + b; }
void main() {
  coopmat<float, gl_ScopeSubgroup, X, 16, gl_MatrixUseAccumulator> m;
  coopmat<float, gl_ScopeSubgroup, 16, Y, gl_MatrixUseB> turned;
  coopmat<float, gl_ScopeSubgroup, Y, 16, gl_MatrixUseAccumulator> sums;
  coopMatTransposeNV(turned, m);
  coopMatReduceNV(sums, m, gl_CooperativeMatrixReduceRowNV, add);
}
