// args: -V --target-env vulkan1.3
// expect: error 13
// says: scope
// why: The scope must be one that SPIR-V defines; here the scope and the rows are swapped.
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require

layout(local_size_x = 32) in;
layout(binding = 1) writeonly buffer Dst { float dst[]; };

void main() {
    coopmat<float, 48, gl_ScopeSubgroup, 16, gl_MatrixUseA> m;
    dst[0] = m[0];
}
// upstream: accepts-invalid `BadTypeParameter: the scope` at `<float, 48`: 48 is no scope
