// args: -V --target-env vulkan1.3
// expect: error 7
#version 460
#extension GL_EXT_shader_16bit_storage : require
layout(local_size_x = 1) in;
struct S{float16_t h;}; layout(binding=0) buffer B{S a,b;};
void main() { a=b; }
