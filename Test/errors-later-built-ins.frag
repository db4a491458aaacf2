// args: -V
// expect: error
#version 330
#extension GL_ARB_shading_language_420pack : require
layout(binding = 0) uniform sampler2D plain;
void main() {
  floatBitsToInt(1.0);
  bitCount(1);  // reports: NeedsVersion
  packHalf2x16(vec2(0));  // reports: NeedsVersion
  textureGather(plain, vec2(0));  // reports: NeedsVersion
  dFdxFine(1.0);  // reports: NeedsVersion
}
