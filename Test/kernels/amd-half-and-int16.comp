// args: -V --target-env vulkan1.3
// run: input=f16 in_bytes=64 out_bytes=448 groups=1
// sha256: 7e07ff0c0a3cf662b6894a010f1c3a29195e87ea2ca036ce898ce607b67544e8
//
// AMD's 16-bit types round and wrap at their own width.
#version 450
#extension GL_AMD_gpu_shader_half_float : require
#extension GL_AMD_gpu_shader_int16 : require

layout(local_size_x = 8) in;
layout(binding = 0) readonly buffer In { f16vec4 data[]; };
layout(binding = 1) writeonly buffer Out { int results[]; };

// The n-th put() of each of the 8 invocations goes to row n of the output.
uint written = 0;
void put(int value) { results[8 * written++ + gl_GlobalInvocationID.x] = value; }

void main() {
    f16vec4 v = data[gl_GlobalInvocationID.x];
    put(int(4.0hf * fma(v.x, v.y, v.z * 0.25hf)));
    put(int(dot(v, v)));
    put(int(clamp(v.x, -1.0hf, 2.0hf) + abs(v.y)));
    put(int((f16mat2(v) * v.xy).x));
    put(float16BitsToInt16(v.x));
    put(int(packFloat2x16(f16vec2(v.z, abs(v.w)))));
    put(int(2048.0hf + abs(v.x) / 4.0hf));

    i16vec4 n = i16vec4(v);
    put(n.x * 20000s);
    put(int(uint16_t(n.y) >> 3us));
    put(n.y >> 1s);
    put(max(n.x, n.y) - min(n.z, n.w));
    put(packInt2x16(n.xy));
    int16_t exponent;
    frexp(v.x, exponent);
    put(exponent);
    put(int(ldexp(v.x, 3s)));
}
