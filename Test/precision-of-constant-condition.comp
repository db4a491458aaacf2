#version 310 es
// args: -V --target-env vulkan1.3
// expect: valid
// lacks: OpDecorate (%\d+) RelaxedPrecision[\s\S]*\1 = Op(FMul|IMul|VectorExtractDynamic)
layout(local_size_x = 1) in;
layout(binding = 1) buffer O { int i; uint u; float f; vec4 v; } o;
layout(binding=0) buffer B{mediump float m;};
void main() { o.f=(true?m:o.f)*m; }
