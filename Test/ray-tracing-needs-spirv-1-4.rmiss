// args: -V --target-env vulkan1.1
// expect: error 4
#version 460
#extension GL_EXT_ray_tracing : require  // reports: NeedsSpirv
void main() {}
