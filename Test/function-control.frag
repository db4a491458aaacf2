// args: -V --target-env vulkan1.3
// expect: silent
// has: OpFunction %\d+ Inline
// has: OpFunction %\d+ DontInline
#version 460
#extension GL_EXT_function_control_attributes : require
[[inline]] float near(float x);
float near(float x) { return x + 1; }
float far(float x) [[noinline]] { return x * 2; }
void main() { gl_FragDepth = near(far(gl_FragCoord.z)); }
