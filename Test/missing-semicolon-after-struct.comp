// args: -V --target-env vulkan1.3
// expect: error 5
#version 460
layout(local_size_x = 1) in;
struct S{int a;}
S s;
void main() { s.a=1; }
