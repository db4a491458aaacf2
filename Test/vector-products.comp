// args: -V --target-env vulkan1.3
// expect: valid
// has: OpCooperativeVectorMatrixMulAddNV .* MatrixBSignedComponentsKHR\|MatrixResultSignedComponentsKHR
// has: (%\d+) = OpConstant \S+ 64\n[\s\S]*OpCooperativeVectorOuterProductAccumulateNV \S+ \1 
// has: (%\d+) = OpConstant \S+ 16\n[\s\S]*OpCooperativeVectorReduceSumAccumulateNV \S+ \1 
// has: CooperativeVectorTrainingNV
#version 460
#extension GL_NV_cooperative_vector : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(binding = 0) readonly buffer Weights { int8_t weights[]; };
layout(binding = 1) buffer Sums { float16_t sums[]; };
void main() {
  coopvecNV<int, 16> result;
  coopVecMatMulAddNV(result, coopvecNV<int, 8>(1), gl_ComponentTypeSignedInt8NV, weights, 0, gl_ComponentTypeSignedInt8NV,
                     weights, 128, gl_ComponentTypeSignedInt32NV, 16, 8, gl_CooperativeVectorMatrixLayoutRowMajorNV, false, 16);
  coopvecNV<float16_t, 16> halves = coopvecNV<float16_t, 16>(result);
  coopVecOuterProductAccumulateNV(halves, halves, sums, 64, 0, gl_CooperativeVectorMatrixLayoutTrainingOptimalNV,
                                  gl_ComponentTypeFloat16NV);
  coopVecReduceSumAccumulateNV(halves, sums, 16);
}
