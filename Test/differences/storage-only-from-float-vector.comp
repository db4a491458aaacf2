// args: -V --target-env vulkan1.3
// upstream: writes-invalid `OpTypeInt\) does not match the type that results from indexing into the composite \(OpTypeFloat` at `\bu?int(?:8|16)_t *\( *(\w+) *\)` with `GL_EXT_shader_(8|16)bit_storage[\s\S]*\b(vec|mat)\d +$1\b`: it takes the first component for an integer
#version 460
#extension GL_EXT_shader_16bit_storage : require
layout(binding = 0) buffer B { int16_t small; vec2 pair; };
void main() {
  small = int16_t(pair);
}
