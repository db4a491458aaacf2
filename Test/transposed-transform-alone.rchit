// args: -V --target-env vulkan1.2
// expect: silent
// has: OpTranspose
// why: The variable has four columns, also if the shader names only its transpose.
#version 460
#extension GL_EXT_ray_tracing : require
layout(location = 0) rayPayloadInEXT vec4 row;
void main() { row = gl_ObjectToWorld3x4EXT[0] + gl_WorldToObject3x4EXT[2]; }
