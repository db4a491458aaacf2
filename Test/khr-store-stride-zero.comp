// args: -V --target-env vulkan1.3
// expect: error 14
// says: stride
// why: SPIR-V allows a stride of zero for loads, but a store needs a positive one.
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require

layout(local_size_x = 32) in;
layout(binding = 1) writeonly buffer Dst { float dst[]; };

void main() {
    coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> m;
    coopMatStore(m, dst, 0, 0, gl_CooperativeMatrixLayoutRowMajor);
}
// upstream: accepts `StoreStrideZero` at `coopMatStore\(m, dst, 0, 0`: SPIR-V needs the stride of a store above 0
