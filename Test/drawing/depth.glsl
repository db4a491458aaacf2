// args: -V
// changed by: -DRIPPLE=0
#version 460
#ifndef RIPPLE
#define RIPPLE 0.4
#endif
#ifdef FRAGMENT
layout(location = 0) in vec2 uv;
layout(location = 1) in vec4 tint;
layout(location = 0) out vec4 pixel;
layout(depth_greater) out float gl_FragDepth;
void main() {
  gl_FragDepth = min(gl_FragCoord.z + RIPPLE * fract(2 * uv.x), 0.99);
  pixel = vec4(tint.rgb, gl_FragDepth);
}
#endif
