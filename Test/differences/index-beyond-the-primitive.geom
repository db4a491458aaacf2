// args: -V --target-env vulkan1.3
// upstream: accepts `^VertexCountMismatch` at `layout *\(|\[ *\]`: a later layout must leave room for the indices before it
#version 460
vec4 third() { return gl_in[2].gl_Position; }
layout(lines) in;
layout(points, max_vertices = 1) out;
void main() {}
