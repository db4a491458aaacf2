#version 310 es
// args: -V --target-env vulkan1.3
// expect: valid
// lacks: OpDecorate (%\d+) RelaxedPrecision[\s\S]*\1 = Op(FMul|IMul|VectorExtractDynamic)
layout(local_size_x = 1) in;
const highp float K=1000.0; layout(binding=0) buffer B{mediump float m;};
void main() { m=m*(K*K); }
