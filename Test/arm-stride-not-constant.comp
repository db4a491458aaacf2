// args: -V --target-env vulkan1.3
// expect: error 11
// says: constant
// why: A blocked layout takes its stride from a constant instruction.
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
layout(local_size_x = 32) in;
layout(binding = 0) buffer Data { float data[]; };
void main() {
    coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> m; coopMatLoad(m, data, 0, uint(data[0]), gl_CooperativeMatrixLayoutRowBlockedInterleavedARM);
}
// upstream: accepts-invalid `NotConstant: the stride` at `RowBlockedInterleavedARM`: a blocked layout needs a constant stride
