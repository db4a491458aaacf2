#version 310 es
// args: -V --target-env vulkan1.3
// expect: valid
// lacks: OpDecorate (%\d+) RelaxedPrecision[\s\S]*\1 = OpBitReverse
// lacks: OpDecorate (%\d+) RelaxedPrecision[\s\S]*\1 = OpExtInst .* Ldexp
layout(local_size_x = 1) in;
layout(binding=0) buffer B{mediump float m; mediump int k; mediump uint j;highp int h; highp float f;};
void main() { f=ldexp(m,k); h=bitfieldReverse(k); h=findMSB(k); }
