// args: -V
// draw: feedback
// changed by: -DSTRIDE=80
#version 460
#ifndef STRIDE
#define STRIDE 64
#endif
#ifdef VERTEX
layout(location = 0) in vec4 position;
layout(location = 1) in vec4 colour;
layout(xfb_buffer = 0, xfb_stride = STRIDE) out;
out gl_PerVertex { layout(xfb_offset = 32) vec4 gl_Position; };
layout(location = 0, xfb_offset = 4) out vec4 tint;
layout(location = 1) out vec4 uncaptured;
layout(location = 2, xfb_buffer = 1, xfb_offset = 0) out Captured {
  flat int index;
  flat double exact;
  float parts[2];
} captured;
void main() {
  gl_Position = position;
  tint = uncaptured = colour;
  captured.index = gl_VertexIndex;
  captured.exact = position.x / 3.0lf;
  captured.parts = float[](colour.a, position.w);
}
#endif

#ifdef FRAGMENT
layout(location = 0) in vec4 tint;
layout(location = 0) out vec4 pixel;
void main() { pixel = tint; }
#endif
