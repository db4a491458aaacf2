// args: -V --target-env vulkan1.3
// expect: error 5
#version 460
layout(local_size_x = 1) in;
layout(binding=0) bufer B{int a;};
void main() { a=1; }
