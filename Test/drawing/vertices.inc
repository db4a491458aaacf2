// The corners of the four triangles, for the shaders that have no vertex inputs.
struct Vertex { vec4 position; vec4 colour; };
layout(binding = 5) uniform Vertices { Vertex vertices[12]; };
