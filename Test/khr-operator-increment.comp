// args: -V --target-env vulkan1.3
// expect: error 13
// says: \+\+|increment
// why: Increment would add a scalar to a matrix, which is not defined.
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require

layout(local_size_x = 32) in;

void main() {
    coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> m;
    m++;
}
// upstream: accepts-invalid `BadUnaryOperand` at `m\+\+`: it adds a scalar to the matrix
