// args: -V --target-env vulkan1.3
// expect: valid
// why: An address becomes an unsigned integer.
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_buffer_reference2 : require
layout(local_size_x = 32) in;
layout(buffer_reference) buffer X {float a[256]; }; layout(push_constant) uniform P {X x;};
void main() {
    coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> m; coopMatLoad(m,(x+1).a,0,16,0);
}
