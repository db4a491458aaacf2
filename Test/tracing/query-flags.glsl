// One query is started again with each flag, and each time gives the number of candidates and the nearest distance.
// args: -V --target-env vulkan1.2
//
//           none  opaque  no-opaque  cull-opaque  cull-no-opaque  cull-back  cull-front  no-triangles  no-boxes  mask  stopped
// ray: 1 0: 2 5   0 2     3 -1       2 -1         0 5             0 -1       2 5         0 -1          2 5       0 -1  1
// ray: 7 3: 2 8   0 2     3 -1       2 -1         0 8             0 -1       2 8         0 -1          2 8       2 8   1
// ray: 2 3: 0 5   0 5     1 -1       0 -1         0 5             0 5        0 -1        0 -1          0 5       0 -1  0
// ray: 1 5: 2 -1  2 -1    2 -1       2 -1         0 -1            2 -1       2 -1        2 -1          0 -1      0 -1  1
#version 460
#extension GL_GOOGLE_include_directive : require
#extension GL_EXT_ray_query : require
#extension GL_EXT_ray_flags_primitive_culling : require
#include "log.inc"

#ifdef COMPUTE
layout(primitive_culling);
rayQueryEXT query;

void survey(uint flags, uint mask) {
  rayQueryInitializeEXT(query, world, flags, mask, ALONG_Z);
  int candidates = 0;
  while (rayQueryProceedEXT(query)) ++candidates;
  put(candidates);
  put(rayQueryGetIntersectionTypeEXT(query, true) == 0 ? -1 : rayQueryGetIntersectionTEXT(query, true));
}

void main() {
  const uint flags[] = {gl_RayFlagsNoneEXT, gl_RayFlagsOpaqueEXT, gl_RayFlagsNoOpaqueEXT, gl_RayFlagsCullOpaqueEXT,
                        gl_RayFlagsCullNoOpaqueEXT, gl_RayFlagsCullBackFacingTrianglesEXT,
                        gl_RayFlagsCullFrontFacingTrianglesEXT, gl_RayFlagsSkipTrianglesEXT, gl_RayFlagsSkipAABBEXT};
  for (int i = 0; i < flags.length(); ++i) survey(flags[i], 0xFF);
  survey(gl_RayFlagsNoneEXT, 2 | 8);

  int candidates = 0;
  for (rayQueryInitializeEXT(query, world, 0, 0xFF, ALONG_Z); rayQueryProceedEXT(query); rayQueryTerminateEXT(query))
    ++candidates;
  put(candidates);
}
#endif
