// args: -V --target-env vulkan1.3
// upstream: accepts `^BadOpacityMode` at `layout *\((?! *constant_id\b)[^)]*\) *gl_EnableOpacityMicromapEXT *;`: only constant_id can be added to this constant; it ignores the layout
#version 460
#extension GL_EXT_ray_query : require
#extension GL_EXT_opacity_micromap_ray_query_mode : require
layout(local_size_x = 1) gl_EnableOpacityMicromapEXT;
void main() {}
