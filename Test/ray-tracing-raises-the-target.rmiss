// args: -V
// expect: silent
// has: Version: 1.4
#version 460
#extension GL_EXT_ray_tracing : require
layout(location = 0) rayPayloadInEXT vec3 sky;
void main() { sky = gl_WorldRayDirectionEXT; }
