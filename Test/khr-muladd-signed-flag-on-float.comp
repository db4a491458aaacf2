// args: -V --target-env vulkan1.3
// expect: error 16
// says: signed|integer|0x0*1\b|saturat
// why: The signed-components bits of the operands mask are only for integer matrices.
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require

layout(local_size_x = 32) in;

void main() {
    coopmat<float16_t, gl_ScopeSubgroup, 16, 16, gl_MatrixUseA> a;
    coopmat<float16_t, gl_ScopeSubgroup, 16, 16, gl_MatrixUseB> b;
    coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> c;
    c = coopMatMulAdd(a, b, c, 0x1);
}
// upstream: accepts `IntegerOperandOnFloat` at `coopMatMulAdd\(.*0x1\)`: SPIR-V has signedness only for integer matrices
