// args: -V --target-env vulkan1.3
// upstream: writes-invalid `Expected input to be int scalar or vector: [SU]Convert` at `\bu?int(?:8|16)_t *\(` with `GL_EXT_shader_(8|16)bit_storage[\s\S]*\b(double|float16_t)\b`: it converts a float of another width than 32 as an integer
#version 460
#extension GL_EXT_shader_16bit_storage : require
layout(binding = 0) buffer B { int16_t small; double wide; };
void main() {
  small = int16_t(wide);
}
