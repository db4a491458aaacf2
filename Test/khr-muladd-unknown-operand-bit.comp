// args: -V --target-env vulkan1.3
// expect: error 16
// says: 0x0*100|256
// why: SPIR-V defines no cooperative matrix operand with the value 0x100.
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_EXT_shader_explicit_arithmetic_types_int8 : require

layout(local_size_x = 32) in;

void main() {
    coopmat<int8_t, gl_ScopeSubgroup, 16, 32, gl_MatrixUseA> a;
    coopmat<int8_t, gl_ScopeSubgroup, 32, 16, gl_MatrixUseB> b;
    coopmat<int, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> c;
    c = coopMatMulAdd(a, b, c, 0x100);
}
// upstream: accepts-invalid `UnknownMatrixOperands` at `coopMatMulAdd\(.*0x100\)`: SPIR-V has no such operand
