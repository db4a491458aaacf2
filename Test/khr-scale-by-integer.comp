// args: -V --target-env vulkan1.3
// expect: error
// why: A factor is not converted to the component type, even where an implicit conversion exists.
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require

layout(local_size_x = 32) in;
layout(binding = 0) buffer Data { int n; float values[]; };

void main() {
    coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> m;
    coopMatLoad(m, values, 0, 16, gl_CooperativeMatrixLayoutRowMajor);
    m = m * 2;  // reports: TypeMismatch
    m = n * m;  // reports: TypeMismatch
}
