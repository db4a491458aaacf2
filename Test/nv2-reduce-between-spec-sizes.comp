// args: -V --target-env vulkan1.3
// expect: valid
// why: Only the pipeline decides whether the rows agree.
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_NV_cooperative_matrix2 : require
layout(local_size_x = 32) in;
layout(constant_id = 0) const int X=16; layout(constant_id = 1) const int Y=16; float add(const in float x, const in float y) { return x + y; }
void main() {
    coopmat<float, gl_ScopeSubgroup, X, 16, gl_MatrixUseAccumulator> m; coopmat<float, gl_ScopeSubgroup, Y, 16, gl_MatrixUseAccumulator> r; coopMatReduceNV(r,m,1,add);
}
