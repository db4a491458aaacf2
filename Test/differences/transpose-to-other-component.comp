// args: -V --target-env vulkan1.3
// upstream: accepts `^DependentMatrixType: for a source of coopmat<(\w+),.* but it is coopmat<(?!\1,)` at `coopMatTransposeNV *\(`: the extension keeps the component type
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_NV_cooperative_matrix2 : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#pragma use_vulkan_memory_model
void main() {
  coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> m;
  coopmat<float16_t, gl_ScopeSubgroup, 16, 16, gl_MatrixUseB> turned;
  coopMatTransposeNV(turned, m);
}
