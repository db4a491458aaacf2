// args: -V --target-env vulkan1.3 -fpermissive
// expect: warning 5
#version 460
#extension GL_EXT_ray_tracing : require
layout(location = 0) rayPayloadInEXT Hit { flat int material; };  // reports: QualifierNotAllowed
void main() { material = -1; }
