// args: -V --target-env vulkan1.3
// expect: error 17
// says: subgroup
// says: workgroup
// why: All three operands of a multiply-add must have one scope.
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require

layout(local_size_x = 32) in;

void main() {
    coopmat<float16_t, gl_ScopeWorkgroup, 16, 16, gl_MatrixUseA> a;
    coopmat<float16_t, gl_ScopeSubgroup, 16, 16, gl_MatrixUseB> b;
    coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> c;
    c = coopMatMulAdd(a, b, c);
}
// upstream: accepts-invalid `MulAddScopes` at `coopMatMulAdd\(`: SPIR-V needs one scope
