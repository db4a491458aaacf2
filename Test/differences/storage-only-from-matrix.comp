// args: -V --target-env vulkan1.3
// upstream: writes-invalid `Expected input to be int scalar or vector: [SU]Convert` at `\bu?int(?:8|16)_t *\( *(?:\w+\. *)?(\w+) *\)` with `GL_EXT_shader_(8|16)bit_storage[\s\S]*\bmat\d +$1\b`: it converts the first component of a matrix as an integer
#version 460
#extension GL_EXT_shader_8bit_storage : require
layout(binding = 0) buffer Data { mat2 frame; uint8_t id; } data;
void main() { data.id = uint8_t(data.frame); }
