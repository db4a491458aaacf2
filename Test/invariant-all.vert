// args: -V --target-env vulkan1.3
// expect: silent
// has: MemberDecorate %\d+ 0 Invariant
// has: OpDecorate %\d+ Invariant
#version 460
#pragma STDGL invariant(all)
layout(location = 0) out vec4 tint;
void main() { gl_Position = tint = vec4(gl_VertexIndex); }
