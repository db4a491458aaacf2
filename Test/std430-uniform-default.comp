// args: -V --target-env vulkan1.3
// expect: error 6
#version 460
layout(local_size_x = 1) in;
layout(binding = 1) buffer O { int i; uint u; float f; vec4 v; } o;
layout(std430) uniform; layout(binding=0) uniform B{float a[2];};
void main() { o.f=a[1]; }
// upstream: accepts `NeedsExtension: a std430 uniform block` at `layout\(std430\) uniform;`: it asks for the extension only if the block itself says std430
