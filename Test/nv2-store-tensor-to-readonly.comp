// args: -V --target-env vulkan1.3
// expect: error 16
// says: read.?only
// why: A tensor store writes its buffer, so the buffer cannot be readonly.
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_NV_cooperative_matrix2 : require

layout(local_size_x = 32) in;

layout(binding = 0) readonly buffer Data { float data[]; };

void main() {
    coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> m;
    coopMatStoreTensorNV(m, data, 0, createTensorLayoutNV(2));
}
// upstream: accepts `NotWritable: .* readonly` at `coopMatStoreTensorNV\(`: a store writes its buffer
