#version 310 es
// args: -V
// expect: silent
#extension GL_OES_geometry_shader : require
#extension GL_OES_geometry_point_size : require
layout(points) in;
layout(points, max_vertices = 1) out;
void main() {
  gl_PointSize = gl_in[0].gl_PointSize;
  EmitVertex();
}
