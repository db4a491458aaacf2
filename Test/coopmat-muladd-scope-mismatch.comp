// args: -V --target-env vulkan1.3
// expect: error 14
// why: All three operands of a multiply-add must have the same scope.
#version 460
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(local_size_x = 32) in;
layout(binding = 1) buffer Floats { float f[]; };
void main() {
    coopmat<float16_t, gl_ScopeSubgroup, 16, 16, gl_MatrixUseA> a = coopmat<float16_t, gl_ScopeSubgroup, 16, 16, gl_MatrixUseA>(1.0hf);
    coopmat<float16_t, gl_ScopeWorkgroup, 16, 16, gl_MatrixUseB> b = coopmat<float16_t, gl_ScopeWorkgroup, 16, 16, gl_MatrixUseB>(2.0hf);
    coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> c = coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator>(0.0);
    c = coopMatMulAdd(a, b, c);
    coopMatStore(c, f, 0, 16, gl_CooperativeMatrixLayoutRowMajor);
}
// upstream: accepts-invalid `MulAddScopes` at `coopMatMulAdd\(`: SPIR-V needs one scope
