// Each workgroup draws a fan of lines. The invocations exchange the corners through shared memory.
// args: -V --target-env vulkan1.3
// changed by: -DCOUNT=5
// output: 28 28 28 28
#version 460
#extension GL_GOOGLE_include_directive : require
#extension GL_EXT_mesh_shader : require
#include "vertices.inc"
#ifndef COUNT
#define COUNT 7
#endif

#ifdef MESH
layout(local_size_x = 8) in;
layout(lines, max_vertices = 8, max_primitives = 7) out;
layout(location = 0) out vec4 tint[];
layout(binding = 0) buffer Output { float sums[]; };
shared Vertex corners[3];
shared uint sum;

void emit(uint i, Vertex from, Vertex to, float along) {
  gl_MeshVerticesEXT[i].gl_Position = mix(from.position, to.position, along);
  tint[i] = mix(from.colour, to.colour, along);
}

void main() {
  uint i = gl_LocalInvocationID.x;
  if (i >= 5) corners[7 - i] = vertices[3 * gl_WorkGroupID.x + 7 - i];
  if (i == 0) sum = 0;
  barrier();
  SetMeshOutputsEXT(gl_WorkGroupSize.x, COUNT);
  atomicAdd(sum, i);
  emit(i, corners[i == 7 ? 0 : 1], corners[i == 7 ? 0 : 2], i / 6.0);
  if (i < COUNT) gl_PrimitiveLineIndicesEXT[i] = uvec2(7, i);
  memoryBarrierShared();
  barrier();
  if (i == 0) sums[gl_WorkGroupID.x] = sum;
}
#endif

#ifdef FRAGMENT
layout(location = 0) in vec4 tint;
layout(location = 0) out vec4 pixel;
void main() { pixel = tint; }
#endif
