// args: -V --target-env vulkan1.3
// expect: error
#version 460
layout(local_size_x = 1) in;
layout(binding=0) buffer B{float16_t a[];};  // reports: NeedsExtension
void main() { float16_t x=a[0];
 a[1]=x*x;
 a[2]=x+1.0hf; }
