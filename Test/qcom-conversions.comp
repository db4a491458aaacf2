// args: -V --target-env vulkan1.3
// expect: valid
// has: OpExtractSubArrayQCOM
// has: OpCompositeConstructCoopMatQCOM
// has: OpCompositeExtractCoopMatQCOM
// has: OpBitCastArrayQCOM
// has: SPV_QCOM_cooperative_matrix_conversion
#version 460
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_QCOM_cooperative_matrix_conversion : require
layout(local_size_x = 64) in;
layout(binding = 0) buffer Data { float16_t row[64]; uint words[8]; };
void main() {
  float16_t all[64] = row;
  float16_t part[16];
  extractSubArrayQCOM(all, 16, part);
  coopmat<float16_t, gl_ScopeSubgroup, 64, 16, gl_MatrixUseA> a;
  vectorToCoopmatQCOM(part, a);
  coopmatToVectorQCOM(a, part);
  uint packed[8];
  bitcastQCOM(part, packed);
  words = packed;
}
