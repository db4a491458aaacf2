// args: -V --target-env vulkan1.3
// expect: error 13
// says: vec|scalar
// why: The component type must be a scalar.
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require

layout(local_size_x = 32) in;
layout(binding = 1) writeonly buffer Dst { float dst[]; };

void main() {
    coopmat<vec4, gl_ScopeSubgroup, 16, 16, gl_MatrixUseA> m;
    dst[0] = m[0];
}
// upstream: accepts `BadMatrixComponent` at `coopmat<vec4`: a component is a scalar
