// args: -V
// expect: silent
// has: Version: 1.4
// upstream: refuses `not supported for current targeted SPIR-V` at `GL_EXT_ray_tracing`: it keeps SPIR-V 1.0 when no target is named
#version 460
#extension GL_EXT_ray_tracing : require
layout(location = 0) rayPayloadInEXT vec3 sky;
void main() { sky = gl_WorldRayDirectionEXT; }
