// args: -V
// expect: silent
// has: OpCapability InterpolationFunction
// has: SPV_AMD_gpu_shader_half_float
#version 460
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require
layout(location = 0) in Block { vec4 tints[2]; mat2 frame; } given;
layout(location = 4) flat in int index;
layout(location = 5) in f16vec2 narrow;
layout(location = 0) out vec4 colour;
void main() {
  colour.xyz = interpolateAtSample(given.tints[index].zzx, index);
  colour.w = interpolateAtCentroid(given.tints[0].y);
  colour.xy += interpolateAtOffset(given.frame[1], vec2(0.25)) + interpolateAtCentroid(narrow);
}
