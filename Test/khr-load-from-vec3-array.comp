// args: -V --target-env vulkan1.3
// expect: error 11
// says: vec3
// why: The elements are scalars or vectors of two or four components.
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
layout(local_size_x = 32) in;
shared vec3 s[256];
void main() {
    coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> m; coopMatLoad(m, s, 0, 16, gl_CooperativeMatrixLayoutRowMajor);
}
