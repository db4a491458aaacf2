// The invocations of a task shader fill a payload together, and start as many mesh workgroups as it has entries.
// args: -V --target-env vulkan1.3
// changed by: -DSCALE=0.3
// Each mesh workgroup records the count and the sum of the corners that were kept. The second triangle starts none.
// output: 2 3 2 3 0 0  0 0 0 0 0 0  2 1 2 1 0 0  3 3 3 3 3 3
#version 460
#extension GL_GOOGLE_include_directive : require
#extension GL_EXT_mesh_shader : require
#include "vertices.inc"
#ifndef SCALE
#define SCALE 0.6
#endif

#if defined(TASK) || defined(MESH)
struct Work { uint triangle; uint count; uint sum; Vertex corners[3]; uint kept[3]; };
taskPayloadSharedEXT Work work;
#endif

#ifdef TASK
layout(local_size_x = 3) in;
shared bool is_kept[3];

void main() {
  uint i = gl_LocalInvocationID.x, triangle = gl_WorkGroupID.x;
  if (i == 0) work.count = work.sum = 0;
  work.corners[i] = vertices[3 * triangle + i];
  is_kept[i] = i != triangle && triangle != 1;
  barrier();
  if (is_kept[(i + 1) % 3]) {
    work.kept[atomicAdd(work.count, 1)] = (i + 1) % 3;
    atomicAdd(work.sum, (i + 1) % 3);
  }
  if (i == 2) work.triangle = triangle;
  barrier();
  EmitMeshTasksEXT(1, work.count, 1);
}
#endif

#ifdef MESH
layout(local_size_x = 3) in;
layout(triangles, max_vertices = 3, max_primitives = 1) out;
layout(location = 0) out vec4 tint[];
layout(binding = 0) buffer Output { vec2 counts[4][3]; };

void main() {
  SetMeshOutputsEXT(3, 1);
  uint i = gl_LocalInvocationID.x;
  Vertex corner = work.corners[work.kept[gl_WorkGroupID.y]];
  gl_MeshVerticesEXT[i].gl_Position = mix(corner.position, work.corners[i].position, SCALE);
  tint[i] = mix(corner.colour, work.corners[i].colour, SCALE);
  if (i != 0) return;
  gl_PrimitiveTriangleIndicesEXT[0] = uvec3(0, 1, 2);
  counts[work.triangle][gl_WorkGroupID.y] = vec2(gl_NumWorkGroups.y, work.sum);
}
#endif

#ifdef FRAGMENT
layout(location = 0) in vec4 tint;
layout(location = 0) out vec4 pixel;
void main() { pixel = tint; }
#endif
