// args: -V --target-env vulkan1.3
// expect: silent
// has: (?s)OpacityMicromapIdKHR (%\d+)\n.*\1 = OpConstantTrue
#version 460
#extension GL_EXT_ray_query : require
#extension GL_EXT_opacity_micromap_ray_query_mode : require
layout(local_size_x = 1) in;
const bool gl_EnableOpacityMicromapEXT = true;
void main() {}
