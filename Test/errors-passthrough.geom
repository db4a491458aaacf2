// args: -V
// expect: error
// upstream: accepts `^NotInPassthrough` at `layout|EmitVertex`: the extension forbids it
#version 460
#extension GL_NV_geometry_shader_passthrough : require
layout(triangles, invocations = 2) in;  // reports: NotInPassthrough
layout(max_vertices = 3) out;  // reports: NotInPassthrough
layout(location = 0, passthrough) in vec2 uv[];
void main() {
  EmitVertex();  // reports: NotInPassthrough
}
