// args: -V --target-env vulkan1.3
// run: input=f32 in_bytes=64 out_bytes=48 groups=2
// sha256: 879776c6a56aa9533040ace8b1613af9d5f327b0a11f802e94d5ed37418d7a69
//
// Atomic operations on floats and on 64-bit integers, in a buffer and in shared memory.
#version 450
#extension GL_EXT_shader_atomic_float : require
#extension GL_EXT_shader_atomic_float2 : require
#extension GL_EXT_shader_atomic_int64 : require
#extension GL_EXT_shader_explicit_arithmetic_types_int64 : require

layout(local_size_x = 8) in;
layout(binding = 0) readonly buffer In { float data[]; };
layout(binding = 1) buffer Out {
    float sum, least, most, last;
    int64_t wide_sum, wide_least;
    uint64_t bits;
    int64_t sum_of_groups;
};
shared float partial;

void main() {
    float x = data[gl_GlobalInvocationID.x];
    partial = 0;
    barrier();
    atomicAdd(sum, x);
    atomicMin(least, x);
    atomicMax(most, x);
    atomicExchange(last, 7);
    atomicAdd(wide_sum, int64_t(x) << 33);
    atomicMin(wide_least, int64_t(x) << 40);
    atomicOr(bits, 1ul << 4 * gl_GlobalInvocationID.x);
    atomicAdd(partial, x);
    barrier();
    if (gl_LocalInvocationIndex == 0) atomicAdd(sum_of_groups, int64_t(partial) << 32);
}
