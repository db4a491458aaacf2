// args: -V --target-env vulkan1.3
// expect: error 7
// says: function
#version 460
layout(local_size_x = 1) in;
layout(binding = 1) buffer O { int i; uint u; float f; vec4 v; } o;
void main() { o.f=sin; }
