// args: -V --target-env vulkan1.3
// expect: error 4
#version 460
layout(local_size_x=4) in
shared int a[gl_WorkGroupSize.x];
void main() { a[0]=1; }
