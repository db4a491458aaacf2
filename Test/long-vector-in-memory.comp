// args: -V
// expect: silent
// has: OpCapability LongVectorEXT
// has: OpMemberDecorate %\d+ 1 Offset 16
// has: OpMemberDecorate %\d+ 2 Offset 36
// has: ArrayStride 48
// why: A long vector is aligned as a vec4 is, holds bools as uints in a block, and raises the target to SPIR-V 1.3.
#version 460
#extension GL_EXT_long_vector : require
layout(binding = 0) buffer Data {
  float scale;
  vector<float, 5> weights;
  vector<float, 1> bias;
  vector<bool, 9> masks[];
};
shared vector<int, 9> tile;

void main() {
  weights = max(weights * scale + bias[0], 0.0);
  tile[gl_LocalInvocationIndex] = weights.length();
  masks[1] = lessThan(tile << 1, vector<int, 9>(weights, vec4(scale)));
  bias++;
}
