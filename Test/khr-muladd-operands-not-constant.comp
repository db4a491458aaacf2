// args: -V --target-env vulkan1.3
// expect: error 17
// says: constant|compile.time
// why: The operands mask becomes a literal in SPIR-V, so it must be known when compiling.
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_EXT_shader_explicit_arithmetic_types_int8 : require

layout(local_size_x = 32) in;
layout(push_constant) uniform Push { uint n; float x; } pc;

void main() {
    coopmat<int8_t, gl_ScopeSubgroup, 16, 32, gl_MatrixUseA> a;
    coopmat<int8_t, gl_ScopeSubgroup, 32, 16, gl_MatrixUseB> b;
    coopmat<int, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> c;
    c = coopMatMulAdd(a, b, c, int(pc.n));
}
// upstream: accepts `NotConstant: the matrix operands` at `coopMatMulAdd\(`: it ignores operands that are not constant
