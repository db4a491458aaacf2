// args: -V --target-env vulkan1.3
// expect: error 13
// says: \b0\b|zero|positive|at least
// why: A matrix with a literal zero rows can never be used on any device.
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require

layout(local_size_x = 32) in;
layout(binding = 1) writeonly buffer Dst { float dst[]; };

void main() {
    coopmat<float, gl_ScopeSubgroup, 0, 16, gl_MatrixUseAccumulator> m;
    dst[0] = m[0];
}
// upstream: accepts `ExtentOutOfRange: the number of rows` at `Subgroup, 0, 16`: no device has a matrix without rows
