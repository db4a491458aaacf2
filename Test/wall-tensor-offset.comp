// args: -V --target-env vulkan1.3 -Wall
// expect: valid
// why: With -Wall, a tensor must start at a multiple of 16 bytes.
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_NV_cooperative_matrix2 : require
layout(local_size_x = 32) in;
layout(binding = 0) buffer Data { float data[]; };
void main() {
    coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> m=coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator>(0); tensorLayoutNV<2> t = createTensorLayoutNV(2); coopMatLoadTensorNV(m,data,1,t);
}
