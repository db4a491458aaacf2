// args: -V --target-env vulkan1.3 -gV
// expect: valid
// has: "NonSemantic.Shader.DebugInfo.101"
// has: DebugTypeCooperativeMatrixKHR
// has: DebugTypeVectorIdEXT
// has: DebugTypeBasic( %\d+){5}\n
#version 460
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_NV_cooperative_vector : require
#extension GL_EXT_bfloat16 : require
layout(local_size_x = 32) in;
void main() {
  coopmat<bfloat16_t, gl_ScopeSubgroup, 16, 8, gl_MatrixUseA> a;
  coopvecNV<float, 7> v;
}
