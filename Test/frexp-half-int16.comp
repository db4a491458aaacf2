// args: -V --target-env vulkan1.3
// expect: valid
#version 460
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(local_size_x = 1) in;
layout(binding = 1) buffer O { int i; uint u; float f; vec4 v; } o;
void main() { int16_t e; float16_t h=frexp(float16_t(o.f),e); o.f=ldexp(h,e); }
