#version 320 es
// args: -V
// expect: error
// why: ESSL 3.20, 8.14.2: an interpolant has no component selection and no field selection.
precision mediump float;
struct Pair { vec2 first; vec2 second; };
layout(location = 0) in vec4 tints[2];
layout(location = 2) in Pair pair;
layout(location = 4) in Block { vec2 member; };
void main() {
  interpolateAtCentroid(tints[1]);
  interpolateAtCentroid(member);
  interpolateAtCentroid(tints[1].xy);  // reports: EsInterpolantPart
  interpolateAtCentroid(tints[1][0]);  // reports: EsInterpolantPart
  interpolateAtCentroid(pair.first);  // reports: EsInterpolantPart
}
