// args: -V --target-env vulkan1.3
// expect: error 7
#version 460
#extension GL_EXT_ray_query : require
#extension GL_EXT_opacity_micromap_ray_query_mode : require
layout(local_size_x = 1) in;
bool gl_EnableOpacityMicromapEXT = true;  // reports: BadOpacityMode
layout(constant_id = 1) const bool gl_EnableOpacityMicromapEXT = true;  // reports: BadOpacityMode
const bool early = gl_EnableOpacityMicromapEXT;
layout(constant_id = 2) gl_EnableOpacityMicromapEXT;  // reports: OpacityModeTooLate
void main() {}
