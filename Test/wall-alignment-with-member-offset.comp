// args: -V --target-env vulkan1.3 -Wall
// expect: valid
// why: With -Wall, the second store is misaligned and the first is not.
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
layout(local_size_x = 32) in;
layout(binding = 1) buffer X { float header; float x[]; };
void main() {
    coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> m = coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator>(0);
    coopMatStore(m, x, 3, 16, gl_CooperativeMatrixLayoutRowMajor);
    coopMatStore(m, x, 0, 16, gl_CooperativeMatrixLayoutRowMajor);
}
