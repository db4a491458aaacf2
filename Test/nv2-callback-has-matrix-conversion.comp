// args: -V --target-env vulkan1.3
// expect: error 13
// says: tangled
// why: A conversion of a matrix is tangled.
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_NV_cooperative_matrix2 : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(local_size_x = 32) in;
coopmat<float16_t, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> g; float add(const in float x,const in float y){ coopmat<float16_t, gl_ScopeSubgroup, 16, 16, gl_MatrixUseA> a=coopmat<float16_t, gl_ScopeSubgroup, 16, 16, gl_MatrixUseA>(g); return x+a[0];}
void main() {
    coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> m; coopMatReduceNV(m,m,1,add);
}
// upstream: accepts `TangledCallback` at `coopMatReduceNV\(`: SPIR-V forbids a matrix conversion in a callback
