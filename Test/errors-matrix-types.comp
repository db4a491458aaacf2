// args: -V --target-env vulkan1.3
// expect: error
#version 460
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#define A coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseA>
layout(binding = 0) buffer Data { float data[]; };
coopmat<float, gl_ScopeSubgroup, int, 16, gl_MatrixUseA> typed;  // reports: TypeForValue
void main() {
  A a;
  coopMatLoad(a, data, 0, 16);  // reports: MatrixArgumentCount
  coopMatLoad(a, data, 0, 16, 7);  // reports: BadTypeParameter
  coopMatStore(1.0, data, 0, 16, gl_CooperativeMatrixLayoutRowMajor);  // reports: BadMatrixArgument
}
