// args: -V --target-env vulkan1.3
// expect: error 11
// why: A further argument is passed by value, which a sampler cannot be.
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_NV_cooperative_matrix2 : require
layout(local_size_x = 32) in;
layout(binding=1) uniform sampler2D s; float f(const in uint r,const in uint c,const in float x,const in sampler2D y){return x;}
void main() {
    coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> m; coopMatPerElementNV(m,m,f,s);
}
// upstream: accepts-invalid `BadMatrixArgument: .* sampler2D` at `coopMatPerElementNV\(`: a further argument is a value, which a sampler is not
