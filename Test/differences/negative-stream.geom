// args: -V --target-env vulkan1.3
// upstream: accepts `^ExtentOutOfRange: the stream` at `Stream(Vertex|Primitive) *\(`: streams count from 0
#version 460
layout(points) in;
layout(points, max_vertices = 1) out;
layout(location = 0, stream = 1) out vec4 colour;
void main() { EmitStreamVertex(-1); }
