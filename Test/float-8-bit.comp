// args: -V --target-env vulkan1.3
// expect: valid
// has: OpExtension "SPV_EXT_float8"
// has: OpCapability Float8EXT
// has: (?s)(%\d+) = OpTypeFloat 8 Float8E4M3EXT$.*OpConstant \1 0x1\.ap\+1$
// has: (?s)(%\d+) = OpTypeFloat 8 Float8E5M2EXT$.*OpConstant \1 0x1\.8p\+1$
// has: (?s)OpDecorate (%\d+) SaturatedToLargestFloat8NormalConversionEXT.*\1 = OpFConvert
// has: ArrayStride 1$
// lacks: Float8CooperativeMatrixEXT
// why: Pi is 3.25 with three bits of mantissa and 3 with two. Both types widen implicitly.
#version 460
#extension GL_EXT_float_e4m3 : require
#extension GL_EXT_float_e5m2 : require
layout(binding = 0) buffer Data { float wide; floate4m3_t fine[2]; floate5m2_t coarse[2]; };
void main() {
  fine[0] = floate4m3_t(3.14159265);
  coarse[0] = floate5m2_t(3.14159265);
  saturatedConvertEXT(fine[1], wide);
  wide = coarse[1];
}
