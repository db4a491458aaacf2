// args: -V --target-env vulkan1.3
// expect: valid
#version 460
#extension GL_EXT_shader_16bit_storage : require
layout(local_size_x = 1) in;
layout(binding = 1) buffer O { int i; uint u; float f; vec4 v; } o;
layout(binding=0) buffer B{float16_t a,b;};
void main() { a=o.i>0?a:b; }
