// args: -V --target-env vulkan1.3
// upstream: accepts `^BadSwizzle: '[stpq]+[^xyzwrgbastpq']+'` at `\. *[stpq]+[^xyzwrgbastpq\W]`: after letters of stpq, it takes the swizzle to end at an unknown one
#version 460
layout(binding = 0) buffer Data { vec4 v; };
void main() { v *= v.skin; }
