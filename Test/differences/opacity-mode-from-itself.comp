// args: -V --target-env vulkan1.3
// upstream: accepts `^OpacityModeTooLate` at `\bgl_EnableOpacityMicromapEXT *= *gl_EnableOpacityMicromapEXT\b`: the constant is redeclared before any use, and its own initializer is one
#version 460
#extension GL_EXT_ray_query : require
#extension GL_EXT_opacity_micromap_ray_query_mode : require
const bool gl_EnableOpacityMicromapEXT = gl_EnableOpacityMicromapEXT;
void main() {}
