// args: -V --target-env vulkan1.3
// expect: error 5
#version 460
layout(local_size_x = 1) in;
layout(binding=0) buffer B{int gl_x;} b;
void main() {  }
