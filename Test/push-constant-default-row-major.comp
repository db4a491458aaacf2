// args: -V --target-env vulkan1.3
// expect: valid
// has: RowMajor
// lacks: ColMajor
#version 460
layout(local_size_x = 1) in;
layout(binding = 1) buffer O { int i; uint u; float f; vec4 v; } o;
layout(row_major) uniform; layout(push_constant) uniform B{mat2 a;};
void main() { o.f=a[0][1]; }
