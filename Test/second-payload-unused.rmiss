// args: -V --target-env vulkan1.3 -fpermissive
// expect: warning 8
// lacks: colour
// upstream: writes-invalid `IncomingRayPayloadKHR-04700` at `rayPayloadInEXT`: it keeps the payload that is not used
#version 460
#extension GL_EXT_ray_tracing : require
layout(location = 0) rayPayloadInEXT vec3 colour;
layout(location = 1) rayPayloadInEXT bool is_lit;  // reports: SecondRayData
void main() { is_lit = true; }
