// args: -V
// draw: samples
// changed by: -Dgl_SampleID=0
// changed by: "-DinterpolateAtOffset(value,offset)=value"
#version 460
#ifdef FRAGMENT
layout(location = 0) in vec2 uv;
layout(location = 1) in vec4 tint;
layout(location = 0) out vec4 pixel;
void main() {
  pixel.r = fract(9 * interpolateAtOffset(uv, vec2(0.375, -0.25)).x);
  pixel.g = fract(9 * interpolateAtSample(tint.g, 3 - gl_SampleID));
  pixel.b = fract(9 * interpolateAtCentroid(tint).b);
  pixel.a = gl_SamplePosition.x;
  gl_SampleMask[0] = gl_SampleMaskIn[0] & ~(1 << (int(gl_FragCoord.x) & 3));
}
#endif
