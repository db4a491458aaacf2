// args: -V --target-env vulkan1.3
// expect: error 13
// says: permut|twice|once|repeat|duplicate
// why: The indices of a tensor view must name each dimension once.
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_NV_cooperative_matrix2 : require

layout(local_size_x = 32) in;

void main() {
    tensorViewNV<2, false, 1, 1> v = createTensorViewNV(2, false, 1, 1);
}
// upstream: accepts-invalid `NotAPermutation` at `false, 1, 1>`: SPIR-V needs a permutation
