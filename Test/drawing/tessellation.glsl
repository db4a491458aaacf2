// args: -V
// changed by: -Dfractional_odd_spacing=equal_spacing
// changed by: -Dcw=ccw
#version 460
#ifdef CONTROL
layout(vertices = 4) out;
layout(location = 1) in vec4 tint[];
layout(location = 0) out Point { vec4 colour; } points[];
layout(location = 1) patch out vec4 mean;
layout(location = 2) patch out Bends { float bends[4]; };
void main() {
  int from = min(gl_InvocationID, gl_PatchVerticesIn - 1);
  gl_out[gl_InvocationID].gl_Position = gl_in[from].gl_Position + vec4(gl_InvocationID / 3 * 0.5, 0, 0, 0);
  points[gl_InvocationID].colour = tint[from];
  gl_TessLevelOuter[gl_InvocationID] = 2.5 + gl_InvocationID;
  barrier();
  bends[gl_InvocationID] = points[(gl_InvocationID + 1) % 4].colour.g;
  if (gl_InvocationID == 0) {
    mean = (points[1].colour + points[2].colour + points[3].colour) / 3;
    gl_TessLevelInner = float[](3.5, 2 + gl_PrimitiveID);
  }
}
#endif

#ifdef EVALUATION
layout(quads, fractional_odd_spacing, cw) in;
layout(location = 0) in Point { vec4 colour; } points[];
layout(location = 1) patch in vec4 mean;
layout(location = 2) patch in Bends { float bends[4]; };
layout(location = 0) out vec4 colour;
vec4 blend(vec4 a, vec4 b, vec4 c, vec4 d) { return mix(mix(a, b, gl_TessCoord.x), mix(c, d, gl_TessCoord.x), gl_TessCoord.y); }
void main() {
  gl_Position = blend(gl_in[0].gl_Position, gl_in[1].gl_Position, gl_in[2].gl_Position, gl_in[3].gl_Position);
  gl_Position.y += gl_TessCoord.x * (1 - gl_TessCoord.x) * (bends[0] - bends[3] + gl_TessLevelInner[0] / 4);
  colour = blend(points[0].colour, points[1].colour, mean, points[3].colour);
}
#endif

#ifdef FRAGMENT
layout(location = 0) in vec4 colour;
layout(location = 0) out vec4 pixel;
void main() { pixel = gl_FrontFacing ? colour : colour.bgra; }
#endif
