// args: -V --target-env vulkan1.3
// expect: valid
// has: OpCooperativeMatrixLoadKHR .*Aligned 8\n[\s\S]*OpCooperativeMatrixStoreKHR .*Aligned 16\n[\s\S]*OpCooperativeMatrixLoadKHR .*Aligned 2\n
// has: OpCooperativeMatrixLoadTensorNV .*Aligned 16
// why: A short row promises less than 16 bytes, and a specialized one only the size of a component.
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_NV_cooperative_matrix2 : require
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
#extension GL_EXT_buffer_reference : require
layout(constant_id = 0) const uint N = 16;
layout(buffer_reference) buffer Halves { float16_t at[]; };
layout(push_constant) uniform Arguments { Halves halves; uint start; };
void main() {
  coopmat<float16_t, gl_ScopeSubgroup, 16, 4, gl_MatrixUseA> narrow;
  coopMatLoad(narrow, halves.at, start, 16, gl_CooperativeMatrixLayoutRowMajor);
  coopMatStore(narrow, halves.at, start, 16, gl_CooperativeMatrixLayoutColumnMajor);
  coopmat<float16_t, gl_ScopeSubgroup, 16, N, gl_MatrixUseA> open;
  coopMatLoad(open, halves.at, start, 16, gl_CooperativeMatrixLayoutRowMajor);
  coopMatLoadTensorNV(open, halves.at, start, createTensorLayoutNV(2));
}
