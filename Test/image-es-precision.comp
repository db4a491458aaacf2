#version 310 es
// args: -V
// expect: valid
// has: OpDecorate (%\d+) RelaxedPrecision[\s\S]*\1 = OpImageFetch
// lacks: OpDecorate (%\d+) RelaxedPrecision[\s\S]*\1 = OpImageQuerySizeLod
// why: A texel has the precision of its sampler, and a size is always highp.
#extension GL_OES_shader_image_atomic : require
layout(binding = 0) uniform mediump sampler2D colours;
layout(binding = 1, r32ui) uniform highp uimage2D counts;
void main() { imageAtomicAdd(counts, textureSize(colours, 0), uint(texelFetch(colours, ivec2(0), 0).x)); }
