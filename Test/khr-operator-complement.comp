// args: -V --target-env vulkan1.3
// expect: error 13
// says: ~|complement|bitwise
// why: Negation is the only unary operator on matrices.
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require

layout(local_size_x = 32) in;

void main() {
    coopmat<uint, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> m;
    m = ~m;
}
// upstream: accepts-invalid `BadUnaryOperand` at `~m`: OpNot does not take matrices
