// args: -V --target-env vulkan1.3
// expect: error 5
#version 460
layout(local_size_x = 1) in;
layout(binding=0) buffer B{float output[];};
void main() { output[0]=1;
 output[1]=2; }
