// Each workgroup cuts a triangle into four. It has outputs for vertices and for primitives, alone and in blocks.
// args: -V --target-env vulkan1.2
// draw: layers
// changed by: -DCULLED=9
// changed by: -DCLIP=9
// changed by: -DLAYER=0
#version 460
#extension GL_GOOGLE_include_directive : require
#extension GL_EXT_mesh_shader : require
#include "vertices.inc"
#ifndef CULLED
#define CULLED gl_WorkGroupID.x
#endif
#ifndef CLIP
#define CLIP 0.7
#endif
#ifndef LAYER
#define LAYER i % 2
#endif

#ifdef MESH
layout(local_size_x = 3, local_size_y = 2) in;
layout(triangles, max_vertices = 6, max_primitives = 4) out;
layout(location = 0) out vec4 tint[];
layout(location = 1) out Corner { flat int side; noperspective vec2 place; } corners[];
layout(location = 3) perprimitiveEXT out float shade[];
layout(location = 4) perprimitiveEXT out Face { vec2 pair; uint serial; } faces[];

void main() {
  SetMeshOutputsEXT(6, 4);
  uint i = gl_LocalInvocationIndex;
  Vertex from = vertices[3 * gl_WorkGroupID.x + gl_LocalInvocationID.x];
  Vertex to = vertices[3 * gl_WorkGroupID.x + (gl_LocalInvocationID.x + gl_LocalInvocationID.y) % 3];
  vec4 position = (from.position + to.position) / 2;
  gl_MeshVerticesEXT[i].gl_Position = position;
  gl_MeshVerticesEXT[i].gl_ClipDistance[0] = CLIP * position.w - position.x;
  tint[i] = (from.colour + to.colour) / 2;
  corners[i].side = int(i);
  corners[i].place = position.xy;
  if (i >= 4) return;

  gl_PrimitiveTriangleIndicesEXT[i] = i == 3 ? uvec3(3, 4, 5) : uvec3(i, i + 3, (i + 2) % 3 + 3);
  gl_MeshPrimitivesEXT[i].gl_PrimitiveID = int(4 * gl_WorkGroupID.x + i);
  gl_MeshPrimitivesEXT[i].gl_Layer = int(LAYER);
  // Lavapipe cannot store a computed bool there.
  gl_MeshPrimitivesEXT[i].gl_CullPrimitiveEXT = false;
  if (i == CULLED) gl_MeshPrimitivesEXT[i].gl_CullPrimitiveEXT = true;
  shade[i] = 1 - i / 8.0;
  faces[i].pair = vec2(i, gl_NumWorkGroups.x) / 16;
  faces[i].serial = i;
}
#endif

#ifdef FRAGMENT
layout(location = 0) in vec4 tint;
layout(location = 1) in Corner { flat int side; noperspective vec2 place; };
layout(location = 3) perprimitiveEXT in float shade;
layout(location = 4) perprimitiveEXT in Face { vec2 pair; flat uint serial; } face;
layout(location = 0) out vec4 pixel;
void main() {
  pixel = vec4(tint.rg * shade + face.pair, place.x / 8 + side / 8.0, (gl_PrimitiveID + face.serial + gl_Layer) / 24.0);
}
#endif
