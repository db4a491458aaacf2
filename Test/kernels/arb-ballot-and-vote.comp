// args: -V --target-env vulkan1.3
// run: input=u32 in_bytes=64 out_bytes=960 groups=2
// sha256: 396c97b95fd4af8b470dd49d06b890c90db202733faf81451da2e3293cbf3160
//
// The ARB forms of ballots, broadcasts and votes, for a subgroup of 8.
#version 450
#extension GL_ARB_gpu_shader_int64 : require
#extension GL_ARB_shader_ballot : require
#extension GL_ARB_shader_group_vote : require

layout(local_size_x = 8) in;
layout(binding = 0) readonly buffer In { uint data[]; };
layout(binding = 1) writeonly buffer Out { uint results[]; };

// The n-th put() of each of the 16 invocations goes to row n of the output.
uint written = 0;
void put(uint value) { results[16 * written++ + gl_GlobalInvocationID.x] = value; }

uint votes(bool value) {
    return uint(anyInvocationARB(value)) + 2 * uint(allInvocationsARB(value)) + 4 * uint(allInvocationsEqualARB(value));
}

void main() {
    uint x = data[gl_GlobalInvocationID.x];
    bool odd = (x & 1) != 0;
    put(100 * gl_SubGroupSizeARB + gl_SubGroupInvocationARB);
    put(uint(ballotARB(odd)));
    put(uint(ballotARB(true) >> 32));
    put(uint(gl_SubGroupEqMaskARB));
    put(uint(gl_SubGroupGeMaskARB) & 255);
    put(uint(gl_SubGroupGtMaskARB) & 255);
    put(uint(gl_SubGroupLeMaskARB));
    put(uint(gl_SubGroupLtMaskARB));
    put(readInvocationARB(x, 5));
    vec2 pair = readInvocationARB(vec2(x & 255, 3), 2);
    put(uint(pair.x + pair.y));
    put(readFirstInvocationARB(ivec3(0, 0, x >> 8)).z);
    put(odd ? readFirstInvocationARB(x) : 0);  // Only the active invocations.
    put(votes(odd));
    put(votes(true) - 1);
    put(odd ? votes(odd) : votes(odd) & 6);
}
