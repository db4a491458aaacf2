// args: -V --target-env vulkan1.0
// expect: error 6
#version 460
#extension GL_KHR_shader_subgroup_basic : require
layout(local_size_x = 1) in;
void main() { subgroupMemoryBarrier(); }
