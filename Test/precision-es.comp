#version 310 es
// args: -V
// expect: valid
// has: OpMemberDecorate %\d+ 0 RelaxedPrecision
// has: OpMemberDecorate %\d+ 1 RelaxedPrecision
// lacks: OpMemberDecorate %\d+ [23] RelaxedPrecision
// has: (?s)OpDecorate (%\d+) RelaxedPrecision$.*\1 = OpFMul
// lacks: (?s)OpDecorate (%\d+) RelaxedPrecision$.*\1 = Op(FAdd|ISub)
// why: An operation has the highest precision of its operands. In a compute shader int is highp by default.
precision mediump float;
layout(binding = 0) buffer Data { float medium; lowp float low; highp float high; int whole; };
void main() {
  medium = medium * low;
  high = medium + high;
  whole = whole - 1;
}
