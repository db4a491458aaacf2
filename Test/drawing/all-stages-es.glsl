#version 320 es
// args: -V --invert-y
// changed by: -Dequal_spacing=fractional_even_spacing
// Three stages invert Y. Upstream writes an invalid module if an input is assigned to gl_Position as it is.
precision mediump float;

#ifdef VERTEX
layout(location = 0) in highp vec4 position;
layout(location = 1) in lowp vec4 colour;
layout(location = 0) out vec4 tint;
invariant gl_Position;
void main() {
  gl_Position = position * 2.0;
  tint = colour;
}
#endif

#ifdef CONTROL
layout(vertices = 3) out;
layout(location = 0) in vec4 tint[];
layout(location = 0) out vec4 corners[];
void main() {
  gl_out[gl_InvocationID].gl_Position = gl_in[gl_InvocationID].gl_Position;
  corners[gl_InvocationID] = tint[gl_InvocationID];
  gl_TessLevelOuter[gl_InvocationID] = 3.0;
  gl_TessLevelInner[0] = 3.0;
}
#endif

#ifdef EVALUATION
layout(triangles, equal_spacing) in;
layout(location = 0) in vec4 corners[];
layout(location = 0) out vec4 tint;
void main() {
  gl_Position = mat3x4(gl_in[0].gl_Position, gl_in[1].gl_Position, gl_in[2].gl_Position) * gl_TessCoord;
  tint = mat3x4(corners[0], corners[1], corners[2]) * gl_TessCoord;
}
#endif

#ifdef GEOMETRY
layout(triangles) in;
layout(line_strip, max_vertices = 4) out;
layout(location = 0) in vec4 tint[];
layout(location = 0) out vec4 colour;
void main() {
  for (int i = 0; i < 4; ++i) {
    gl_Position = gl_in[i % 3].gl_Position * 2.0;
    colour = tint[i % 3];
    EmitVertex();
  }
}
#endif

#ifdef FRAGMENT
layout(location = 0) in vec4 colour;
layout(location = 0) out lowp vec4 pixel;
void main() { pixel = colour; }
#endif
