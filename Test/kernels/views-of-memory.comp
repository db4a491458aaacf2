// args: -V --target-env vulkan1.3
// run: input=u32 in_bytes=32 out_bytes=192 groups=1
// sha256: dc8601a5c2753c26fe021d0fe45d0c839b3289925166f50a881f537cc3864128
//
// The same memory as blocks of other widths, and through references that are computed.
#version 450
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_buffer_reference_uvec2 : require
#extension GL_EXT_null_initializer : require
#extension GL_EXT_shader_16bit_storage : require
#extension GL_EXT_shader_8bit_storage : require
#extension GL_EXT_shared_memory_block : require

layout(local_size_x = 8) in;
layout(binding = 0) readonly buffer InWords { uint data[]; };
layout(binding = 0) readonly buffer InHalves { uint16_t data_halves[]; };
layout(binding = 0) readonly buffer InBytes { uint8_t data_bytes[]; };
layout(buffer_reference, buffer_reference_align = 4) readonly buffer Word { uint value; };
layout(push_constant) uniform Addresses { uvec2 source; };
shared Words { uint words[8]; };
shared Halves { uint16_t halves[16]; };
shared Bytes { uint8_t bytes[32]; };
layout(binding = 1) writeonly buffer Out { uint results[]; };

// The n-th put() of each of the 8 invocations goes to row n of the output.
uint written = 0;
void put(uint value) { results[8 * written++ + gl_GlobalInvocationID.x] = value; }

void main() {
    uint i = gl_LocalInvocationIndex, zeros[8] = {};
    put(zeros[i]);
    words[i] = data[i];
    barrier();
    put(uint(halves[(2 * i + 3) % 16]));
    put(uint(bytes[(4 * i + 9) % 32]));
    put(Word(source)[i].value);
    put((Word(source) + 7 - i).value);
    put(uint(data_bytes[i + 3]) + uint(data_halves[2 * i]));
}
