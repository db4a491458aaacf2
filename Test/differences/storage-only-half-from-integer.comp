// args: -V --target-env vulkan1.3
// upstream: writes-invalid `Expected input to be float scalar or vector: FConvert` at `\bfloat16_t *\( *(\w+) *\)` with `GL_EXT_shader_16bit_storage[\s\S]*\bu?int(8|16)_t +$1\b`: it converts a narrow integer as a float
#version 460
#extension GL_EXT_shader_16bit_storage : require
layout(binding = 0) buffer Data { int16_t count; float result; };
void main() { result = float(float16_t(count)); }
