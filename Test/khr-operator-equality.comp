// args: -V --target-env vulkan1.3
// expect: error 14
// says: ==|compar|equal
// why: SPIR-V has no comparison of cooperative matrices.
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require

layout(local_size_x = 32) in;
layout(binding = 1) writeonly buffer Dst { float dst[]; };

void main() {
    coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> x, y;
    dst[0] = x == y ? 1.0 : 0.0;
}
// upstream: accepts `BadBinaryOperands` at `x == y`: it compares only one component
