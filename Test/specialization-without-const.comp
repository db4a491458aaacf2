// args: -V --target-env vulkan1.3
// expect: error 5
#version 460
layout(local_size_x = 1) in;
layout(constant_id=0) int N=1; shared int a[N];
void main() {  }
