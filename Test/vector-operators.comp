// args: -V --target-env vulkan1.3
// expect: valid
// has: OpTypeVectorIdEXT
// has: OpCompositeConstruct( %\d+){6}\n
// has: OpVectorTimesScalar
// has: FClamp
// has: OpShiftLeftLogical
// has: OpSConvert
// has: OpCompositeConstructReplicateEXT
// has: OpCooperativeVectorLoadNV
// has: OpCooperativeVectorStoreNV
#version 460
#extension GL_NV_cooperative_vector : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(constant_id = 0) const int N = 4;
layout(binding = 0) buffer Data { vec3 v; mat2 m; uint words[]; };
const coopvecNV<float, 5> ones = coopvecNV<float, 5>(1);
void main() {
  coopvecNV<float, 5> a = coopvecNV<float, 5>(v, m);
  a = clamp(fma(a, -a, ones) * 2.0, -ones, ones) / exp(a);
  coopvecNV<uint, N> bits;
  coopVecLoadNV(bits, words, 16);
  bits = ~bits << (3u * bits) | coopvecNV<uint, N>(coopvecNV<int8_t, N>(a[a.length() - 1]));
  coopVecStoreNV(bits, words, 32);
}
