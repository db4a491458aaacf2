// args: -V --target-env vulkan1.3
// expect: valid
// has: ClusteredReduce
// has: SpecId 0
// why: A clustered operation needs an integral constant expression as its cluster size, and a specialization constant is one.
#version 460
#extension GL_KHR_shader_subgroup_clustered : require
layout(local_size_x = 32) in;
layout(binding = 0) buffer Words { uint w[]; };
layout(constant_id = 0) const uint TEAM = 4u;
void main() {
    w[gl_LocalInvocationIndex] = subgroupClusteredAdd(w[gl_LocalInvocationIndex], TEAM);
}
// upstream: refuses `'cluster size' : argument must be compile-time` at `, TEAM\)`: SPIR-V allows a specialization constant here
