// One tile of A * B + BIAS, where each variant defines BIAS.
#version 450
#extension GL_GOOGLE_include_directive : require
#include "tiles.glsl"

layout(binding = 0) readonly buffer Inputs { float16_t inputs[]; };  // A, then B
layout(set = 1, binding = 0) writeonly buffer Outputs { float outputs[]; };

void main() {
  TileA a;
  TileB b;
  coopMatLoad(a, inputs, 0, K, gl_CooperativeMatrixLayoutRowMajor);
  coopMatLoad(b, inputs, M * K, N, gl_CooperativeMatrixLayoutRowMajor);
  coopMatStore(coopMatMulAdd(a, b, TileC(BIAS)), outputs, 0, N, gl_CooperativeMatrixLayoutRowMajor);
}
