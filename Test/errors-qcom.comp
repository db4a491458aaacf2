// args: -V --target-env vulkan1.3
// expect: error
#version 460
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_QCOM_cooperative_matrix_conversion : require
layout(local_size_x = 64) in;
void main() {
  float floats[8];
  uint words[16];
  double doubles[4];
  coopmat<float, gl_ScopeSubgroup, 64, 8, gl_MatrixUseA> a;
  coopmat<float, gl_ScopeSubgroup, 16, 64, gl_MatrixUseB> deep;
  bitcastQCOM(floats, words);  // reports: ArraySizesDiffer
  bitcastQCOM(doubles, floats);  // reports: BadMatrixArgument
  extractSubArrayQCOM(floats, 1, floats);  // reports: SubArrayOutside
  extractSubArrayQCOM(words, 0, floats);  // reports: BadMatrixArgument
  vectorToCoopmatQCOM(words, a);  // reports: MatrixLineLength
  coopmatToVectorQCOM(deep, words);  // reports: BadMatrixArgument
}
