// args: -V --target-env vulkan1.3
// expect: valid
// why: Only the pipeline decides whether the scopes agree.
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(local_size_x = 32) in;
layout(constant_id = 0) const int X=3;
void main() {
    coopmat<float16_t,X,16,16,gl_MatrixUseA> a; coopmat<float16_t, gl_ScopeSubgroup, 16, 16, gl_MatrixUseB> b; coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> c; c=coopMatMulAdd(a,b,c);
}
