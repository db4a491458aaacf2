// args: -V --target-env vulkan1.2
// expect: valid
// has: OpCapability Float16$
// has: OpCapability Float64$
// has: (?s)(%\d+) = OpTypeFloat 16$.*OpConstant \1 0x1\.998p-4$
// has: (?s)(%\d+) = OpTypeFloat 64$.*OpConstant \1 0\.10000000000000000?\d*$
// why: A literal is rounded to the type of its suffix, not through float.
#version 460
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
layout(binding = 0) buffer Data { double wide; float16_t narrow; };
void main() {
  narrow *= 0.1hf;
  wide *= 0.1lf;
}
