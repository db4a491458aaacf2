// args: -V --target-env vulkan1.3
// expect: error
#version 460
#extension GL_NV_cooperative_vector : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(binding = 0) readonly buffer Weights { float16_t w[]; };
shared float16_t tile[64];
shared coopvecNV<float, 4> kept;  // reports: TypeNotStorable
const int H = gl_ComponentTypeFloat16NV;
void main() {
  coopvecNV<float, 4> four = coopvecNV<float, 4>(1, 2, 3);  // reports: MissingComponents
  coopvecNV<float, 8> eight = coopvecNV<float, 8>(four);  // reports: BadConstructorArgument
  coopvecNV<bool, 4> flags;  // reports: BadMatrixComponent
  four = four + eight;  // reports: BadBinaryOperands
  four = four & four;  // reports: BadBinaryOperands
  four = sin(four);  // reports: NoMatchingOverload
  coopVecMatMulNV(four, eight, H, w, 0, H, 8, 8, 0, false, 16);  // reports: VectorProductSize
  coopVecMatMulNV(four, eight, H, w, 0, H, 4, 4, 0, false, 16);  // reports: VectorProductSize
  coopVecMatMulNV(four, eight, H, w, 0, 99, 4, 8, 0, false, 16);  // reports: BadTypeParameter
  coopVecMatMulNV(four, eight, H, tile, 0, H, 4, 8, 0, false, 16);  // reports: MatrixMemoryStorage
  coopVecStoreNV(four, w, 0);  // reports: NotWritable
}
