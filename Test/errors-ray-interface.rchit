// args: -V --target-env vulkan1.3
// expect: error 6
#version 460
#extension GL_EXT_ray_tracing : require
layout(location = 0) rayPayloadEXT float light;
layout(location = 0) rayPayloadInEXT vec3 colour;  // reports: RayDataLocationTaken
layout(location = 1) rayPayloadInEXT vec3 other;  // reports: SecondRayData
layout(shaderRecordEXT) buffer First { uint material; };
layout(shaderRecordEXT) buffer Second { uint mesh; };  // reports: SecondRayData
void main() { colour = other; }
