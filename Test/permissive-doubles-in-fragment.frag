// args: -V -fpermissive
// expect: warning 11
// has: OpDPdx
// lacks: InterpolateAt
// upstream: writes-invalid `width must be 32 bits` at `dFdx`: Vulkan has no derivative of a double
// why: The derivative is taken in floats, and a flat input has one value everywhere.
#version 460
layout(location = 0) flat in dvec3 given;
layout(location = 0) out vec2 colour;
void main() {
  dvec2 slope = dFdx(given.xy * gl_FragCoord.xy);  // reports: UnspecifiedOverload
  colour = vec2(slope + interpolateAtCentroid(given.zx));  // reports: UnspecifiedOverload
}
