// args: -V --target-env vulkan1.3
// expect: silent
// has: MemberDecorate %\d+ 0 Offset 20
// has: MemberDecorate %\d+ 1 Offset 16
#version 460
layout(xfb_buffer = 1, xfb_offset = 16) out gl_PerVertex { float gl_PointSize; vec4 gl_Position; };
void main() { gl_Position = vec4(gl_PointSize = 1); }
