#include "blocks.glsl"

layout(binding = 0) readonly buffer Weights { BLOCK weights[]; };
layout(binding = 0) readonly buffer WeightHalves { BLOCK_HALVES weight_halves[]; };
layout(binding = 1) readonly buffer Inputs { REAL inputs[]; };
layout(binding = 1) readonly buffer InputVectors { REAL4 input_vectors[]; };
layout(binding = 2, std430) writeonly buffer Outputs { float outputs[]; };

layout(push_constant) uniform Parameters
{
    uint rows; uint columns; uint depth;
    uint weight_stride; uint input_stride; uint output_stride;
    uint batches; uint multiplier; uint shift;
    float scale; float bias; int mode;
} p;

#if FORMAT == 1
vec4 decode(uint block, uint at)
{
    const uint codes = uint(weight_halves[block].codes[at / 4]);
    return float(weights[block].scale) * vec4(levels[codes & 0xF], levels[(codes >> 4) & 0xF], levels[(codes >> 8) & 0xF], levels[codes >> 12]);
}
#elif FORMAT == 2
vec4 decode(uint block, uint at)
{
    const i8vec2 first = unpack8(int32_t(weight_halves[block].codes[at / 2])).xy;
    const i8vec2 second = unpack8(int32_t(weight_halves[block].codes[at / 2 + 1])).xy;
    return vec4(first.x, first.y, second) * float(weights[block].scale);
}
#else
vec4 decode(uint block, uint at)
{
    const uint low = pack32(u16vec2(weight_halves[block].low_bits[at / 4], weight_halves[block].low_bits[at / 4 + 1]));
    const uint high = bitfieldExtract(uint(weights[block].high_bits[at / 4]), 2 * int(at % 4), 2);
    const uint point = kLattice[low & 0x7F] ^ kSigns[high][at & 1];
    const vec4 codes = vec4(unpack8((point & 0x0F0F0F0F) | (high << 4))) - 32.0f;
    const float scale = float(weights[block].scale) * float(weights[block].group_scales[at / 16]) * kSteps[high];
    return (high & 1) != 0 ? -scale * codes : scale * codes;
}
#endif

void find_offsets(out uint weight_offset, out uint input_offset, out uint output_offset)
{
    const uint batch = divide(gl_WorkGroupID.z, p.multiplier, p.shift);
    weight_offset = wrap(batch, p.batches) * (p.weight_stride / BLOCK_SIZE);
    input_offset = batch * p.input_stride;
    output_offset = batch * p.output_stride;
}

float activate(float x)
{
    switch (p.mode) {
        case 0: return max(x, 0.0);
        case 1: return x / (1.0f + exp(-x));
        case 2: x = 0.5 * x * (1.0 + tanh(0.8 * x)); break;
        default: break;
    }
    return isnan(x) || isinf(x) ? 0 : clamp(x, -65504.0, 65504.0);
}
