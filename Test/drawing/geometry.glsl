// args: -V
// draw: layers
// changed by: "-DEndPrimitive()="
// changed by: -Dgl_PrimitiveIDIn=0
#version 460
#ifdef GEOMETRY
layout(triangles, invocations = 2) in;
layout(triangle_strip, max_vertices = 9) out;
layout(location = 0) in vec2 uv[];
layout(location = 1) in vec4 tint[];
layout(location = 0) out Corner { vec4 colour; } corner;

void emit(vec4 position, vec4 colour, int id) {
  gl_Position = gl_InvocationID == 0 ? position : position.yxzw;
  gl_Layer = gl_InvocationID;
  gl_PrimitiveID = id;
  corner.colour = colour;
  EmitVertex();
}

// Keeps the three corners of a triangle.
void main() {
  for (int i = 0; i < gl_in.length(); ++i) {
    for (int j = 0; j < 3; ++j) {
      int other = (i + j) % 3;
      emit(mix(gl_in[i].gl_Position, gl_in[other].gl_Position, 0.45), tint[other] + uv[i].xyxy / 8, 3 * gl_PrimitiveIDIn + i);
    }
    EndPrimitive();
  }
}
#endif

#ifdef FRAGMENT
layout(location = 0) in Corner { vec4 colour; };
layout(location = 0) out vec4 pixel;
void main() { pixel = vec4(colour.rg, gl_PrimitiveID / 12.0, 1 - gl_Layer / 2.0); }
#endif
