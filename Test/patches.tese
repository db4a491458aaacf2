#version 320 es
// args: -V --target-env vulkan1.3
// expect: silent
// has: PointMode
// has: SpacingEqual
// has: VertexOrderCcw
layout(triangles, point_mode) in;
layout(location = 0) in vec2 uv[];
layout(location = 1) patch in mat2 frame;
layout(location = 0) out mediump vec2 turned;
precise gl_Position;
void main() {
  turned = frame * uv[2];
  gl_Position = gl_in[0].gl_Position * gl_TessCoord.x + gl_TessLevelOuter[0] + gl_TessLevelInner[1];
}
