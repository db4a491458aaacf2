// args: -V --target-env vulkan1.3
// expect: error 11
// says: multiple
// why: A blocked layout needs whole blocks.
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
layout(local_size_x = 32) in;
layout(binding = 0) buffer Data { float data[]; };
void main() {
    coopmat<float, gl_ScopeSubgroup, 6, 6, gl_MatrixUseAccumulator> m; coopMatLoad(m,data,0,4,gl_CooperativeMatrixLayoutRowBlockedInterleavedARM);
}
// upstream: accepts-invalid `BlockedShape` at `RowBlockedInterleavedARM`: the shape is no whole number of blocks
