// args: -V --target-env vulkan1.3
// run: input=u32 in_bytes=32 out_bytes=160 groups=1
// sha256: 0e1091b287ce88532546fd29c4bad4577fbc74604512a5df269cc6c44304f278
//
// Each clock advances during some work, so two readings are not merged or moved.
#version 450
#extension GL_ARB_gpu_shader_int64 : require
#extension GL_ARB_shader_clock : require
#extension GL_EXT_shader_realtime_clock : require

layout(local_size_x = 8) in;
layout(binding = 0) buffer In { uint data[]; };
layout(binding = 1) writeonly buffer Out { uint results[]; };

// The n-th put() of each of the 8 invocations goes to row n of the output.
uint written = 0;
void put(uint value) { results[8 * written++ + gl_GlobalInvocationID.x] = value; }

void main() {
    uint64_t start = clockARB(), real_start = clockRealtimeEXT();
    uvec2 halves = clock2x32ARB(), real_halves = clockRealtime2x32EXT();
    for (int i = 0; i < 1000; ++i) atomicXor(data[gl_GlobalInvocationID.x], 0x55);
    put(uint(clockARB() > start));
    put(uint(clockRealtimeEXT() > real_start));
    put(uint(packUint2x32(clock2x32ARB()) > packUint2x32(halves)));
    put(uint(packUint2x32(clockRealtime2x32EXT()) > packUint2x32(real_halves)));
    put(data[gl_GlobalInvocationID.x]);
}
