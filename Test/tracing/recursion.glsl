// A closest-hit shader traces on from its hit, with its own payload and with the incoming one. A miss shader traces too, and
// asks a ray query. Local values and built-in variables outlast each trace.
// args: -V --target-env vulkan1.2
//
// Both panes and the wall on the way in, and again on the way out, each with the number of hits behind it.
// ray: 1 0: 2 3 5  -1  5 0 3 1 2 2  3
// ray: 7 3: 2 4 8  -1  8 0 4 1 2 2  3
// ray: 2 3: 5  -1  5 0  1
// A ray that misses moves up into the triangles, where the query finds the wall at a distance of 5.
// ray: 0 6: 5  2 5  -1  5 0 2 1  2
#version 460
#extension GL_GOOGLE_include_directive : require
#extension GL_EXT_ray_tracing : require
#extension GL_EXT_ray_query : require
#include "log.inc"

struct Walk { int depth; int hits; };
#define TRACE(origin, least, location) traceRayEXT(world, gl_RayFlagsOpaqueEXT, 1 | 2, 0, 1, 0, origin, least, vec3(0, 0, 1), 100, location)

#ifdef RAY_GENERATION
layout(location = 0) rayPayloadEXT Walk walk;
void main() {
  walk = Walk(1, 0);
  TRACE(ORIGIN, 0, 0);
  put(walk.hits);
}
#endif

#ifdef CLOSEST_HIT
layout(location = 0) rayPayloadInEXT Walk walk;
layout(location = 1) rayPayloadEXT Walk further;
void main() {
  put(gl_HitTEXT);
  int depth = walk.depth;
  if (depth == 4) return;
  if (depth % 2 == 0) {
    ++walk.depth;
    TRACE(gl_WorldRayOriginEXT, gl_HitTEXT + 0.5, 0);
  } else {
    further = Walk(depth + 1, 0);
    TRACE(gl_WorldRayOriginEXT, gl_HitTEXT + 0.5, 1);
    walk.hits = further.hits;
  }
  put(vec2(gl_HitTEXT, walk.hits++));
}
#endif

#ifdef MISS
layout(location = 0) rayPayloadInEXT Walk walk;
void main() {
  if (walk.depth > 1) {
    put(-1);
    return;
  }
  vec3 origin = gl_WorldRayOriginEXT - vec3(0, 4, 0);
  rayQueryEXT query;
  rayQueryInitializeEXT(query, world, gl_RayFlagsCullNoOpaqueEXT, 1 | 2, origin, 0, vec3(0, 0, 1), 100);
  while (rayQueryProceedEXT(query)) {}
  put(rayQueryGetIntersectionTEXT(query, true));
  ++walk.depth;
  TRACE(origin, 0, 0);
}
#endif
