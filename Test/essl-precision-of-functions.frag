#version 320 es
// args: -V --target-env vulkan1.1
// expect: silent
// has: (?s)OpDecorate (%\d+) RelaxedPrecision.*\1 = OpDPdx
// has: (?s)OpDecorate (%\d+) RelaxedPrecision.*\1 = OpImageSampleImplicitLod
// has: (?s)OpDecorate (%\d+) RelaxedPrecision.*\1 = OpImageRead
// has: (?s)OpDecorate (%\d+) RelaxedPrecision.*\1 = OpExtInst \S+ \S+ InterpolateAtOffset
// has: (?s)OpDecorate (%\d+) RelaxedPrecision.*\1 = OpBitFieldSExtract
// has: (?s)OpDecorate (%\d+) RelaxedPrecision.*\1 = OpIAdd
// has: (?s)OpDecorate (%\d+) RelaxedPrecision.*\1 = OpFMul
// has: (?s)OpDecorate (%\d+) RelaxedPrecision.*\1 = OpGroupNonUniformFAdd
// lacks: (?s)OpDecorate (%\d+) RelaxedPrecision.*\1 = Op(DPdy|BitCount|ImageQuerySizeLod|ISub|IMul|ExtInst \S+ \S+ (Unp|P)ack)
// why: ESSL 3.20, 8: a result may have less precision than the operation, whose operands RelaxedPrecision would cut.
#extension GL_KHR_shader_subgroup_arithmetic : require
precision mediump float;
layout(location = 0) in vec4 tint;
layout(location = 1) in highp vec2 at;
layout(location = 2) flat in highp int wide;
layout(location = 3) flat in int narrow;
layout(binding = 0) uniform sampler2D plain;
layout(binding = 1, input_attachment_index = 0) uniform mediump subpassInput below;
layout(location = 0) out vec4 colour;
layout(location = 1) out highp ivec4 numbers;
void main() {
  colour = dFdx(tint) + texture(plain, dFdy(at)) + subpassLoad(below) + interpolateAtOffset(tint, at);
  colour += subgroupAdd(tint) + unpackUnorm4x8(uint(wide)) * tint;
  numbers.x = bitCount(wide) + narrow;
  numbers.y = bitfieldExtract(narrow, wide, wide);
  numbers.z = textureSize(plain, narrow).x - narrow;
  numbers.w = int(packUnorm4x8(tint)) * floatBitsToInt(1.0);
}
