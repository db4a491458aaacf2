// args: -V --target-env vulkan1.1 --hlsl-offsets
// expect: silent
// has: MemberDecorate %\d+ 1 Offset 4
#version 460
struct Pair { float first; vec2 second; };
layout(binding = 0) uniform Packed { float a; vec3 b; float c; vec2 d; vec2 e; Pair f; dvec2 g; };
layout(binding = 1) buffer Placed { float h; layout(offset = 20) vec3 i; float j; vec4 k; };
layout(binding = 2, std140) uniform Named { float l; vec3 m; Pair n; };
layout(push_constant) uniform Pushed { float o; vec3 p; };
void main() { h = a + l + o; }
