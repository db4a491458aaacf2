// args: -V --target-env vulkan1.3
// expect: error 5
#version 460
layout(local_size_x = 1) in;
void f(int a); void f(const int a){}
void main() { f(1); }
