// args: -V --target-env vulkan1.3 -fpermissive
// expect: warning 7
// lacks: Input
// upstream: interface `only upstream: Input Location 1` at `in vec3`: it declares an input that no stage can write
#version 460
#extension GL_EXT_ray_tracing : require
layout(location = 1) in vec3 normal;  // reports: InterfaceOfRayStage
layout(location = 0) rayPayloadInEXT vec3 colour;
void main() { colour = vec3(1); }
