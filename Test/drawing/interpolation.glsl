// args: -V
// draw: samples
// changed by: -Dflat=
// changed by: -Dnoperspective=
// changed by: -Dcentroid=
#version 460
#ifdef VERTEX
#define PASSED out
#else
#define PASSED in
#endif
layout(location = 0) smooth PASSED float curved;
layout(location = 1) flat PASSED float level;
layout(location = 2) noperspective PASSED float straight;
layout(location = 3) centroid PASSED float inside;
layout(location = 4) PASSED vec4 unread;

#ifdef VERTEX
layout(location = 0) in vec4 position;
layout(location = 1) in vec4 colour;
void main() {
  gl_Position = position;
  curved = colour.r;
  level = colour.g;
  straight = colour.b;
  inside = 20 * colour.a;
}
#endif

#ifdef FRAGMENT
layout(location = 0) out vec4 pixel;
void main() { pixel = vec4(gl_FrontFacing ? curved : 1 - curved, level, straight, fract(inside)); }
#endif
