// args: -V --target-env vulkan1.3
// expect: valid
#version 460
layout(local_size_x = 1) in;
layout(binding=0,r32f) uniform image2D s; void g(image2D t){}
void main() { g(s); }
// upstream: refuses `image formats must match` at `g\(s\)`: a parameter has no format, so it takes an image of any
