// args: -V --target-env vulkan1.3
// expect: valid
// has: OpCooperativeMatrixLoadKHR .*Volatile
// why: A memory qualifier on a reference applies to what is reached through it.
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_EXT_buffer_reference : require
layout(local_size_x = 32) in;
layout(buffer_reference) buffer X {float a[]; }; layout(push_constant) uniform P {X x;};
void main() {
    volatile X y = x; coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> m; coopMatLoad(m,y.a,0,16,0); y.a[0]=y.a[1];
}
