// args: -V
// changed by: -DCLIP=1
// changed by: -DCULL=1
#version 460
#ifndef CLIP
#define CLIP (colour.g - 0.2)
#endif
#ifndef CULL
#define CULL (gl_VertexIndex < 9 ? 1 : -1)
#endif

#ifdef VERTEX
layout(location = 0) in vec4 position;
layout(location = 1) in vec4 colour;
out gl_PerVertex {
  invariant vec4 gl_Position;
  float gl_ClipDistance[2];
  float gl_CullDistance[1];
};
void main() {
  gl_Position = position;
  gl_ClipDistance = float[](colour.a, CLIP);
  gl_CullDistance[0] = CULL;
}
#endif

#ifdef FRAGMENT
layout(location = 0) out vec4 pixel;
void main() { pixel = vec4(gl_ClipDistance[0], fract(gl_FragCoord.zw * 4), 1); }
#endif
