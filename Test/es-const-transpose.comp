#version 310 es
// args: -V --target-env vulkan1.3
// expect: valid
layout(local_size_x = 1) in;
layout(binding = 1) buffer O { int i; uint u; float f; vec4 v; } o;
const mat2 m=transpose(mat2(1,2,3,4));
void main() { o.f=m[0][1]; }
// upstream: refuses `initializers must be constant` at `transpose\(`: it does not fold transpose
