// args: -V --invert-y
// changed by: -DUPRIGHT
#version 460
#ifndef TINT_LOCATION
#define TINT_LOCATION 0
#endif
#ifdef VERTEX
layout(location = 0) in vec4 position;
layout(location = 1) in vec4 colour;
layout(location = 0) out vec4 tint;
void main() {
  tint = colour;
#ifdef UPRIGHT
  gl_Position = position * vec4(2, -2, 2, 2);
#else
  // Upstream writes an invalid module if an input is assigned as it is.
  gl_Position = position * 2;
#endif
}
#endif

#ifdef FRAGMENT
layout(location = TINT_LOCATION) in vec4 tint;
layout(location = 0) out vec4 pixel;
void main() { pixel = tint; }
#endif
