// args: -V
// expect: silent
#version 330
#extension GL_ARB_viewport_array : require
layout(points) in;
layout(points, max_vertices = 1) out;
void main() {
  gl_ViewportIndex = 1;
  EmitVertex();
}
