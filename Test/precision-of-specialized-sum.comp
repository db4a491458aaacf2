#version 310 es
// args: -V --target-env vulkan1.3
// expect: valid
// lacks: OpDecorate (%\d+) RelaxedPrecision[\s\S]*\1 = Op(FMul|IMul|VectorExtractDynamic)
layout(local_size_x = 1) in;
layout(constant_id=0) const highp int K=100000; layout(binding=0) buffer B{mediump int m;};
void main() { m=m*(K+1); }
