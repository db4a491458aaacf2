// args: -V --target-env vulkan1.3
// expect: valid
#version 460
layout(local_size_x = 1) in;
layout(binding=0,r32f) uniform image2D s; void g(image2D t){}
void main() { g(s); }
// upstream: refuses an image with a format as an argument
