// args: -V --target-env vulkan1.3
// expect: valid
#version 460
layout(local_size_x = 1) in;
layout(binding = 1) buffer O { int i; uint u; float f; vec4 v; } o;
layout(constant_id=0) const bool F=true; struct S{int a;}; const S G=F?S(1):S(2);
void main() { o.f=G.a; }
