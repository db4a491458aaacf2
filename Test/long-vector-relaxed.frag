// args: -V --target-env vulkan1.3
// expect: silent
// has: OpDecorate (%\d+) RelaxedPrecision[\s\S]*\1 = OpVectorTimesScalar
// has: OpDecorate (%\d+) RelaxedPrecision[\s\S]*\1 = OpExtInst \S+ \S+ Tanh
// why: A long vector has a precision, as any other has.
#version 460
#extension GL_EXT_long_vector : require
layout(binding = 0) buffer Data { mediump vector<float, 8> weights; mediump float gain; };
void main() { weights = tanh(weights * gain); }
