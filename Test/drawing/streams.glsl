// args: -V
// draw: feedback
// changed by: -Dyx=xy
#version 460
#ifdef GEOMETRY
layout(triangles) in;
layout(points, max_vertices = 64) out;
layout(location = 0) in vec2 uv[];
layout(location = 1) in vec4 tint[];
layout(location = 0, xfb_buffer = 0, xfb_offset = 0) out vec4 colour;
layout(location = 1, stream = 1, xfb_buffer = 1, xfb_offset = 8) out vec2 place;
void main() {
  for (int i = 0; i < 30; ++i) {
    gl_Position = mix(gl_in[0].gl_Position, gl_in[1].gl_Position, i / 30.0);
    gl_PointSize = 2;
    colour = mix(tint[0], tint[1], i / 30.0);
    EmitStreamVertex(0);
    EndStreamPrimitive(0);
  }
  place = uv[2].yx;
  EmitStreamVertex(1);
}
#endif

#ifdef FRAGMENT
layout(location = 0) in vec4 colour;
layout(location = 0) out vec4 pixel;
void main() { pixel = vec4(colour.rgb, gl_PointCoord.x); }
#endif
