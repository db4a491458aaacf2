// args: -V --target-env vulkan1.3
// expect: error 10
// says: gl_ScopeDevice
// why: Scopes print by name.
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
layout(local_size_x = 32) in;
void main() {
    coopmat<float,gl_ScopeDevice,16,16,gl_MatrixUseAccumulator> m;
}
// upstream: accepts `BadTypeParameter: the scope` at `gl_ScopeDevice`: Vulkan has matrices only for subgroups and workgroups
