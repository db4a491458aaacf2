// args: -V --target-env vulkan1.3
// expect: error 15
// says: read.?only
// why: A store writes its buffer, so the buffer cannot be readonly.
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require

layout(local_size_x = 32) in;

layout(binding = 0) readonly buffer Data { float data[]; };

void main() {
    coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> m;
    coopMatStore(m, data, 0, 16, gl_CooperativeMatrixLayoutRowMajor);
}
// upstream: accepts `NotWritable: .* readonly` at `coopMatStore\(`: a store writes its buffer
