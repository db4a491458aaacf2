// args: -V --target-env vulkan1.3
// expect: valid
#version 460
layout(local_size_x = 1) in;
layout(binding = 1) buffer O { int i; uint u; float f; vec4 v; } o;
void main() { float a[]; a[1]=2; float a[4]; o.f=a[o.i]; }
