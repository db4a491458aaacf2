// Eight invocations write all the points in a loop, into redeclared blocks and into the components of one location.
// args: -V --target-env vulkan1.2
// changed by: -DSIZE=1
#version 460
#extension GL_GOOGLE_include_directive : require
#extension GL_EXT_mesh_shader : require
#include "vertices.inc"
#ifndef SIZE
#define SIZE 2 + i % 3
#endif

#ifdef MESH
layout(local_size_x = 8) in;
layout(points, max_vertices = 24, max_primitives = 24) out;
out gl_MeshPerVertexEXT { vec4 gl_Position; float gl_PointSize; } gl_MeshVerticesEXT[];
perprimitiveEXT out gl_MeshPerPrimitiveEXT { bool gl_CullPrimitiveEXT; } gl_MeshPrimitivesEXT[];
layout(location = 0, component = 0) out vec3 tint[];
layout(location = 0, component = 3) out float alpha[];

void main() {
  SetMeshOutputsEXT(24, 24);
  for (uint i = gl_LocalInvocationIndex; i < 24; i += 8) {
    Vertex from = vertices[3 * gl_WorkGroupID.x + i % 3], to = vertices[3 * gl_WorkGroupID.x + (i + 1) % 3];
    gl_MeshVerticesEXT[i].gl_Position = mix(from.position, to.position, i / 24.0);
    gl_MeshVerticesEXT[i].gl_PointSize = SIZE;
    vec4 colour = mix(from.colour, to.colour, i / 24.0);
    tint[i].zx = colour.rg;
    tint[i].y = colour.b;
    alpha[i] = colour.a;
    gl_PrimitivePointIndicesEXT[i] = 23 - i;
    // Lavapipe cannot store a computed bool there.
    gl_MeshPrimitivesEXT[i].gl_CullPrimitiveEXT = false;
    if (i % 7 == 0) gl_MeshPrimitivesEXT[i].gl_CullPrimitiveEXT = true;
  }
}
#endif

#ifdef FRAGMENT
layout(location = 0, component = 0) in vec3 tint;
layout(location = 0, component = 3) in float alpha;
layout(location = 0) out vec4 pixel;
void main() { pixel = vec4(tint, alpha); }
#endif
