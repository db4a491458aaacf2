// args: -V --target-env vulkan1.3
// expect: valid
// has: OpExtension "SPV_KHR_bfloat16"
// has: OpCapability BFloat16TypeKHR
// has: OpCapability BFloat16DotProductKHR
// has: (?s)(%\d+) = OpTypeFloat 16 BFloat16KHR$.*OpConstant \1 0x1\.92p\+1$
// has: OpFConvert
// has: OpBitcast
// lacks: OpCapability Float16$
// why: bfloat16_t is an encoding of its own, with 7 bits of mantissa: pi becomes 3.140625.
#version 460
#extension GL_EXT_bfloat16 : require
#extension GL_EXT_shader_explicit_arithmetic_types_int16 : require
layout(binding = 0) buffer Data { bf16vec4 v; bfloat16_t pi; uint16_t bits; float wide; };
void main() {
  pi = bfloat16_t(3.14159265);
  wide = dot(v, v);
  bits = bfloat16BitsToUintEXT(v.x);
}
