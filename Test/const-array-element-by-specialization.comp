// args: -V --target-env vulkan1.3
// expect: valid
#version 460
layout(local_size_x = 1) in;
layout(binding = 1) buffer O { int i; uint u; float f; vec4 v; } o;
layout(constant_id=0) const int F=1; const int a[2]={1,2}; const int G=a[F];
void main() { o.f=G; }
