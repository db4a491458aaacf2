// args: -V --target-env vulkan1.3
// upstream: refuses `^'constructor' : can't convert` at `\( *(\w+) *[\[)]` with `GL_EXT_shader_(8|16)bit_storage[\s\S]*\b(u?int(8|16)_t|float16_t|[iuf](8|16)vec\d) +$1\b`: a type that may only be stored converts to any other, and upstream takes only its 32-bit kin
#version 460
#extension GL_EXT_shader_8bit_storage : require
layout(binding = 0) buffer Data { int n; float data[]; };
layout(binding = 1) buffer B { uint8_t small; };
void main() {
  data[0] = float(small);
}
