// EmitMeshTasksEXT ends the shader and passes the payload from any function. There upstream leaves the payload out.
// args: -V --target-env vulkan1.2
// reference: -DIN_MAIN
// changed by: -DLAST=2
// output: 10 11 12 13
#version 460
#extension GL_GOOGLE_include_directive : require
#extension GL_EXT_mesh_shader : require
#include "vertices.inc"
#ifndef LAST
#define LAST 3
#endif

#if defined(TASK) || defined(MESH)
layout(local_size_x = 1) in;
taskPayloadSharedEXT uint triangle;
#endif

#ifdef TASK
#ifdef IN_MAIN
#define emit_if(is_ready) if (is_ready) EmitMeshTasksEXT(uint(triangle <= LAST), 1, 1)
#else
void emit(uint count) { EmitMeshTasksEXT(count, 1, 1); }
void emit_if(bool is_ready) { if (is_ready) emit(uint(triangle <= LAST)); }
#endif

void main() {
  for (triangle = 0; triangle < 9; ++triangle) emit_if(triangle == gl_WorkGroupID.x);
  EmitMeshTasksEXT(0, 0, 0);
}
#endif

#ifdef MESH
layout(triangles, max_vertices = 3, max_primitives = 1) out;
layout(location = 0) out vec4 tint[];
layout(binding = 0) buffer Output { float seen[]; };

void main() {
  SetMeshOutputsEXT(3, 1);
  for (int i = 0; i < 3; ++i) {
    gl_MeshVerticesEXT[i].gl_Position = vertices[3 * triangle + i].position;
    tint[i] = vertices[3 * triangle + i].colour;
  }
  gl_PrimitiveTriangleIndicesEXT[0] = uvec3(0, 1, 2);
  seen[triangle] = 10 + triangle;
}
#endif

#ifdef FRAGMENT
layout(location = 0) in vec4 tint;
layout(location = 0) out vec4 pixel;
void main() { pixel = tint; }
#endif
