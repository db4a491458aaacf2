// args: -V --target-env vulkan1.3
// expect: valid
#version 460
#extension GL_EXT_float_ue8m0 : require
layout(local_size_x = 1) in;
layout(binding = 1) buffer O { int i; uint u; float f; vec4 v; } o;
layout(binding=0) buffer B{floatue8m0_t a;};
void main() { o.i=int(a); }
// upstream: writes-invalid `OpConvertFToU-12465` at `floatue8m0_t`: Vulkan forbids a direct conversion from a microscaling float to an integer
