// args: -V --target-env vulkan1.3
// upstream: accepts `^BadSwizzle: '[xyzwrgba][^xyzwrgbastpq']+'` at `\. *[xyzwrgba][^xyzwrgbastpq\W]`: after one letter of xyzw or rgba, it takes the swizzle to end at an unknown one
#version 460
layout(binding = 0) buffer Data { vec4 v; };
void main() { v *= v.wide; }
