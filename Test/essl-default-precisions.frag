#version 320 es
// args: -V --target-env vulkan1.3
// expect: silent
// has: RelaxedPrecision
precision highp float;
layout(blend_support_multiply) out;
layout(location = 0) flat in int count;
layout(location = 1) in mediump vec2 uv;
layout(location = 0) out lowp vec4 colour;
void main() { colour = vec4(uv * gl_PointCoord, count + gl_SampleID, gl_FragCoord.x); }
