// args: -V --target-env vulkan1.3
// expect: error 12
// says: built-in
// why: A built-in cannot be a callback.
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_NV_cooperative_matrix2 : require
layout(local_size_x = 32) in;
void main() {
    coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> m;
    coopMatReduceNV(m, m, gl_CooperativeMatrixReduceRowNV, max);
}
