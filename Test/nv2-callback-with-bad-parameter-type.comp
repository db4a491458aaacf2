// args: -V --target-env vulkan1.3
// expect: error 9
// why: Only the misspelt type is an error.
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_NV_cooperative_matrix2 : require
layout(local_size_x = 32) in;
float f(const in uint r,const in uint c,const in flaot x){return 1.0;}
void main() {
    coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> m; coopMatPerElementNV(m,m,f);
}
