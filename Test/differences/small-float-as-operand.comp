// args: -V --target-env vulkan1.3
// upstream: refuses `wrong operand types.* (floatu?e\dm\d_t|bfloat16_t)` at `[-+*/<>=!]` with `GL_EXT_(bfloat16|float_u?e\dm\d)`: it converts implicitly to the wider operand
#version 460
#extension GL_EXT_bfloat16 : require
layout(binding = 0) buffer Data { int n; float data[]; };
void main() {
  data[0] = data[1] * bfloat16_t(data[2]);
}
