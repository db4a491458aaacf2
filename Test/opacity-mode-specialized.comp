// args: -V --target-env vulkan1.3 -Os
// expect: silent
// has: OpacityMicromapIdKHR (%\d+)(?s:.*)OpDecorate \1 SpecId 4
#version 460
#extension GL_EXT_ray_query : require
#extension GL_EXT_opacity_micromap_ray_query_mode : require
layout(local_size_x = 1) in;
layout(constant_id = 4) gl_EnableOpacityMicromapEXT;
layout(binding = 0) buffer Flags { bool is_enabled; };
void main() { is_enabled = gl_EnableOpacityMicromapEXT; }
