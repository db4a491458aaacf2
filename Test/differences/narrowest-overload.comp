// args: -V --target-env vulkan1.3
// upstream: refuses `^'(?!atomic)\w+' : ambiguous best function` at `\b(?!main)\w+ *\(` with `GL_EXT_shader_explicit_arithmetic_types`: where several built-in overloads fit equally well, the narrowest is taken
#version 460
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(binding = 0) buffer Data { int n; float data[]; };
void main() {
  data[0] = float(floor(int16_t(n)));
}
