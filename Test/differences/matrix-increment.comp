// args: -V --target-env vulkan1.3
// upstream: accepts `^BadUnaryOperand: operator '(\+\+|--)' does not take \w?coopmat` at `(?:\+\+|--) *\.length\(\)`: matrices have no such operator; it never evaluates the operand
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
#pragma use_vulkan_memory_model
layout(binding = 0) buffer Data { int n; float data[]; };
void main() {
  coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> m;
  n = m++.length();
  n = m--.length();
}
