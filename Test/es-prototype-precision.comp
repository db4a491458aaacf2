#version 310 es
// args: -V --target-env vulkan1.3
// expect: error 5
layout(local_size_x = 1) in;
void f(mediump int a); void f(highp int a){}
void main() { f(1); }
