// args: -V --target-env vulkan1.3
// expect: error 9
// says: cannot be kept
// why: No block can hold a matrix.
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
layout(local_size_x = 32) in;
uniform coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> m;
void main() {
    
}
