// args: -V --target-env vulkan1.3
// expect: valid
#version 460
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(local_size_x = 1) in;
layout(binding = 1) buffer O { int i; uint u; float f; vec4 v; } o;
layout(buffer_reference) buffer R{int x;}; layout(push_constant) uniform P{R r,s;};
void main() { o.i=int(r-s); }
