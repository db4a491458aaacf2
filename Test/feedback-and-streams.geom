// args: -V --target-env vulkan1.3
// expect: silent
// has: XfbStride 48
// has: XfbStride 64
// has: Stream 1
// has: MemberDecorate %\d+ 2 Offset 40
#version 460
layout(triangles_adjacency, invocations = 2) in;
layout(points, max_vertices = 4) out;
layout(location = 0) in vec4 tint[];
layout(xfb_buffer = 2, xfb_stride = 64) out;
out gl_PerVertex { layout(xfb_offset = 16) vec4 gl_Position; float gl_PointSize; };
layout(location = 0, xfb_offset = 0) out vec3 normal;
layout(stream = 1) out;
layout(location = 1, xfb_buffer = 1, xfb_offset = 0) out Captured {
  vec4 colour;
  layout(xfb_offset = 32) float weight;
  double mass;
} captured;
void main() {
  captured.colour = tint[tint.length() - 1];
  captured.mass = gl_InvocationID;
  EmitStreamVertex(1);
  gl_Position = gl_in[5].gl_Position;
  gl_PointSize = gl_in[0].gl_PointSize;
  gl_PrimitiveID = gl_PrimitiveIDIn;
  EmitStreamVertex(0);
}
