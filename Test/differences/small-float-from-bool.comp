// args: -V --target-env vulkan1.3
// upstream: accepts `^BadConstructorArgument: \w+ cannot be constructed from bool` at `(?:bfloat16_t|floatu?e\dm\d_t) *\( *(?:true|false) *\)`: the extensions have no such constructor; it folds only a constant
#version 460
#extension GL_EXT_bfloat16 : require
#extension GL_EXT_float_e4m3 : require
layout(binding = 0) buffer Data { int n; float data[]; };
void main() {
  data[0] = float(bfloat16_t(true));
  data[1] = float(floate4m3_t(false));
}
