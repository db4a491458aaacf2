// args: -V --target-env vulkan1.3
// upstream: accepts `^NoMatchingOverload: .*\[\]\)` at `VertexPositionsEXT *\([^()]*, *(\w+) *\)` with `\b$1 *\[ *\] *;`: an array without a size has not the type of one with a size
#version 460
#extension GL_EXT_ray_query : require
#extension GL_EXT_ray_tracing_position_fetch : require
void main() {
  rayQueryEXT query;
  vec3 corners[];
  rayQueryGetIntersectionTriangleVertexPositionsEXT(query, true, corners);
}
