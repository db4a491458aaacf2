// args: -V --target-env vulkan1.3
// expect: error 16
// says: float
// why: Only floating-point matrices can be reduced.
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_NV_cooperative_matrix2 : require

layout(local_size_x = 32) in;

int add(const in int x, const in int y) { return x + y; }

void main() {
    coopmat<int, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> m, r;
    coopMatReduceNV(r, m, gl_CooperativeMatrixReduceRowNV, add);
}
// upstream: accepts `BadMatrixArgument: .* a matrix of floats` at `coopMatReduceNV\(`: the extension reduces only floats
