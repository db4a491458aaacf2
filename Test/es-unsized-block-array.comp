#version 310 es
// args: -V --target-env vulkan1.3
// expect: error 5
layout(local_size_x = 1) in;
layout(binding=0) buffer B{int a;} b[];
void main() { b[1].a=1; }
