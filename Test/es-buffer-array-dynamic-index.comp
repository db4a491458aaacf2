#version 310 es
// args: -V --target-env vulkan1.3
// expect: error 7
layout(local_size_x = 1) in;
layout(binding = 1) buffer O { int i; uint u; float f; vec4 v; } o;
layout(binding=0) buffer B{int a;} b[2];
void main() { b[o.i].a=1; }
