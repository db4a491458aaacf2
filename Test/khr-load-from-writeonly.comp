// args: -V --target-env vulkan1.3
// expect: error 15
// says: write.?only
// why: A load reads its buffer, so the buffer cannot be writeonly.
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require

layout(local_size_x = 32) in;

layout(binding = 0) writeonly buffer Data { float data[]; };

void main() {
    coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> m;
    coopMatLoad(m, data, 0, 16, gl_CooperativeMatrixLayoutRowMajor);
}
// upstream: accepts `ReadOfWriteOnly` at `coopMatLoad\(`: a load reads its buffer
