// args: -V --target-env vulkan1.3
// expect: error 7
#version 460
#extension GL_EXT_shader_16bit_storage : require
layout(local_size_x = 1) in;
layout(binding=0) buffer B{float16_t a[];};
void main() { float16_t x=a[0];
 a[1]=x*x;
 a[2]=x+x; }
