// args: -V --target-env vulkan1.3
// upstream: writes-invalid `8- or 16-bit loads must be a scalar, vector or matrix` at `\b(?:u?int(?:8|16)_t|float16_t|[iuf](?:8|16)vec\d)\b[^;]*\[`: it loads the array whole, without the capability for arithmetic that this needs
#version 460
#extension GL_EXT_shader_explicit_arithmetic_types : require
struct S { int8_t x[2]; };
layout(binding = 0) buffer B { S a, b; };
void main() {
  a.x = b.x;
}
