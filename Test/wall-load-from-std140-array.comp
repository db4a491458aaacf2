// args: -V --target-env vulkan1.3 -Wall
// expect: valid
// why: With -Wall, the padding of the array is ignored by the load.
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
layout(local_size_x = 32) in;
layout(binding=1,std140) buffer X {float x[];};
void main() {
    coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> m; coopMatLoad(m, x, 0, 16, gl_CooperativeMatrixLayoutRowMajor);
}
