// args: -V --target-env vulkan1.3
// expect: valid
// has: NoContraction
#version 460
layout(local_size_x = 1) in;
layout(binding = 1) buffer O { int i; uint u; float f; vec4 v; } o;
struct S{precise float x;};
void main() { S s=S(o.f*o.f+1); o.f=s.x; }
// upstream: memory `^only ours: \w+: NoContraction$` at `precise float x`: what a precise member is constructed from is precise too
