// args: -V
// expect: valid
// has: OpMemberDecorate %\d+ 0 RelaxedPrecision
// lacks: OpMemberDecorate %\d+ 1 RelaxedPrecision
// has: (?s)OpDecorate (%\d+) RelaxedPrecision$.*\1 = OpFMul
// lacks: (?s)OpDecorate (%\d+) RelaxedPrecision$.*\1 = OpFAdd
// why: For Vulkan, desktop shaders obey precision qualifiers too, and the default is highp.
#version 460
layout(binding = 0) buffer Data { mediump float medium; float high; };
void main() {
  medium = medium * medium;
  high = high + medium;
}
