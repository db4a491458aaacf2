// args: -V --target-env vulkan1.3
// expect: silent
#version 460
#extension GL_EXT_spirv_intrinsics : require
layout(location = 0) out float weight;
void halve(spirv_by_reference float x) { x *= 0.5; }
void main() { weight = gl_VertexIndex; halve(weight); }
