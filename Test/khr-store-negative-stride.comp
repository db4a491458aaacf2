// args: -V --target-env vulkan1.3
// expect: error 11
// says: stride
// why: A store needs a positive stride.
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
layout(local_size_x = 32) in;
layout(binding = 0) buffer Data { float data[]; };
void main() {
    coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> m; coopMatStore(m, data, 0, -16, gl_CooperativeMatrixLayoutRowMajor);
}
// upstream: accepts `StoreStrideZero` at `coopMatStore\(.*-16`: SPIR-V needs the stride of a store above 0
