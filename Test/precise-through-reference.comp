// args: -V --target-env vulkan1.3
// expect: valid
// has: NoContraction
#version 460
#extension GL_EXT_buffer_reference : require
layout(local_size_x = 1) in;
layout(binding = 1) buffer O { int i; uint u; float f; vec4 v; } o;
layout(buffer_reference) buffer R{float x;}; layout(push_constant) uniform P{R r;};
void main() { r.x=o.f*o.f+1; precise float y=r.x; o.f=y; }
