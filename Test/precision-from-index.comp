#version 310 es
// args: -V --target-env vulkan1.3
// expect: valid
// lacks: OpDecorate (%\d+) RelaxedPrecision[\s\S]*\1 = Op(FMul|IMul|VectorExtractDynamic)
layout(local_size_x = 1) in;
layout(binding = 1) buffer O { int i; uint u; float f; vec4 v; } o;
layout(binding=0) buffer B{mediump int m;}; const highp vec2 K=vec2(1e6,2e6);
void main() { o.f=vec2(1e6,2e6)[m]; o.v.x=K[m]; }
