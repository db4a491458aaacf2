// args: -V --target-env vulkan1.3
// expect: error 14
// says: speciali
// why: The validator needs the uses of a multiply-add as plain constants.
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
layout(local_size_x = 32) in;
layout(constant_id = 0) const int USE = gl_MatrixUseA;
void main() {
    coopmat<float, gl_ScopeSubgroup, 16, 16, USE> a;
    coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseB> b;
    coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> c;
    c = coopMatMulAdd(a, b, c);
}
// upstream: accepts-invalid `SpecializedUse` at `coopMatMulAdd\(`: SPIR-V needs the uses of a multiply-add fixed
