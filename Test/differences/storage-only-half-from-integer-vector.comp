// args: -V --target-env vulkan1.3
// upstream: writes-invalid `OpTypeFloat\) does not match the type that results from indexing into the composite \(OpTypeInt` at `\bfloat16_t *\( *(\w+) *\)` with `GL_EXT_shader_16bit_storage[\s\S]*\b[iu](8|16)?vec\d +$1\b`: it takes the first component for a float
#version 460
#extension GL_EXT_shader_16bit_storage : require
layout(binding = 0) buffer Data { u16vec3 counts; float result; };
void main() { result = float(float16_t(counts)); }
