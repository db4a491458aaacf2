// args: -V
// expect: error
// upstream: accepts `^VertexCountMismatch` at `corners\[\]`: a line has no third vertex
#version 460
layout(location = 0) in vec4 corners[];  // reports: VertexCountMismatch
vec4 third() { return corners[2]; }
layout(lines) in;
layout(points, max_vertices = 1) out;
void main() {}
