// args: -V --target-env vulkan1.3
// expect: error 17
// says: barrier|tangled
// why: A function may not be used as a callback if it reaches a tangled instruction, even indirectly.
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_NV_cooperative_matrix2 : require

layout(local_size_x = 32) in;

void wait() { barrier(); }
float same(const in uint row, const in uint col, const in float x) { wait(); return x; }

void main() {
    coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> m;
    coopMatPerElementNV(m, m, same);
}
// upstream: accepts `TangledCallback` at `coopMatPerElementNV\(`: SPIR-V forbids a barrier in a callback
