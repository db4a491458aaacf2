// args: -V --target-env vulkan1.3
// run: input=u32 in_bytes=64 out_bytes=768 groups=2
// sha256: 9d85ba55b9181067a4bab498bc365d5684aee09dc6f832e4a9272b2a290997c0
//
// Integer dot products, and subgroup operations that rotate or have other widths, for a subgroup of 8.
#version 450
#extension GL_EXT_expect_assume : require
#extension GL_EXT_integer_dot_product : require
#extension GL_EXT_maximal_reconvergence : require
#extension GL_EXT_shader_subgroup_extended_types_float16 : require
#extension GL_EXT_shader_subgroup_extended_types_int16 : require
#extension GL_EXT_shader_subgroup_extended_types_int64 : require
#extension GL_EXT_shader_subgroup_extended_types_int8 : require
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_KHR_shader_subgroup_rotate : require

layout(local_size_x = 8) in;
layout(binding = 0) readonly buffer In { uint data[]; };
layout(binding = 1) writeonly buffer Out { uint results[]; };

// The n-th put() of each of the 16 invocations goes to row n of the output.
uint written = 0;
void put(uint value) { results[16 * written++ + gl_GlobalInvocationID.x] = value; }

void main() [[maximally_reconverges]] {
    uint x = data[gl_GlobalInvocationID.x], y = data[gl_GlobalInvocationID.x ^ 1];
    put(dotPacked4x8EXT(x, y));
    put(dotPacked4x8EXT(int(x), int(y)));
    put(dotPacked4x8EXT(int(x), y));
    put(dotPacked4x8AccSatEXT(x, y, -60000u));
    put(dotEXT(unpack8(int(x)), unpack8(int(y))));
    put(subgroupRotate(x, 3));
    put(subgroupClusteredRotate(x, 1, 4));
    put(subgroupAdd(uint8_t(x)));
    put(subgroupMax(uint16_t(x)));
    put(uint(subgroupAdd(uint64_t(x)) >> 32));
    put(uint(subgroupAdd(float16_t(x & 15))));
    assumeEXT(x != y);
    put(expectEXT(x, 0u) >> 1);
}
