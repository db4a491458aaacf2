// args: -V --target-env vulkan1.3
// expect: valid
// has: CooperativeMatrixTransposeEXT
// has: OpCooperativeMatrixGetCoordinateEXT
// lacks: SPV_NV_cooperative_matrix2
// why: Everything that the extension adds.
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_cooperative_matrix_maintenance1 : require
layout(local_size_x = 32) in;
int add(const in int x,const in int y){return x+y;} float f(const in uint r,const in uint c,const in float x){return x;}
void main() {
    coopmat<int, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> i; coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> c; coopmat<float16_t, gl_ScopeSubgroup, 16, 16, gl_MatrixUseA> a; coopmat<float16_t, gl_ScopeSubgroup, 16, 16, gl_MatrixUseB> b; coopmat<float16_t, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> h; coopMatReduceEXT(i,i,gl_CooperativeMatrixReduceRowEXT,add); coopMatPerElementEXT(c,c,f); coopMatTransposeEXT(a,h); coopMatTransposeEXT(b,c); h=coopmat<float16_t, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator>(a); c=coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator>(b); a=coopmat<float16_t, gl_ScopeSubgroup, 16, 16, gl_MatrixUseA>(h); coopmat<uint, gl_ScopeSubgroup, 16, 16, gl_MatrixUseA> u=coopmat<uint, gl_ScopeSubgroup, 16, 16, gl_MatrixUseA>(i); coopMatTransposeEXT(u,i); uvec2 p=coopMatGetCoordinateEXT(c,1);
}
