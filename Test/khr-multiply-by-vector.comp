// args: -V --target-env vulkan1.3
// expect: error 14
// says: vec
// why: A cooperative matrix cannot be multiplied by a vector.
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require

layout(local_size_x = 32) in;
layout(push_constant) uniform Push { uint n; float x; } pc;

void main() {
    coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> m;
    m = m * vec4(pc.x);
}
// upstream: accepts-invalid `BadBinaryOperands` at `m \* vec4`: a matrix is multiplied only by a scalar or a matrix
