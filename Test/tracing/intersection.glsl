// An intersection shader reports several hits, and the any-hit shader sees the attributes of each. Lavapipe neither lowers
// gl_RayTmaxEXT after a report nor keeps the attributes of an earlier one, so the last report is the closest.
// args: -V --target-env vulkan1.2
// also: -O -DMEMORY_MODEL
//
// For each report, what the any-hit shader sees and the verdict: accepted, too far, too near, ignored, accepted. Then the
// closest hit with its attributes.
// ray: 0 4: 100  1 9 1  0  0  4 8 0  5 7 1  7 5 5  0.5 0.25 7  3 1
// ray: 4 5: 100  1 4.5 1  0  0  4 4 0  5 3.5 1  7 5 5  0.75 1.25 3.5  3 1
// ray: 7 7: -1
#version 460
#extension GL_GOOGLE_include_directive : require
#extension GL_EXT_ray_tracing : require
#ifdef MEMORY_MODEL
#pragma use_vulkan_memory_model
#endif
#include "log.inc"

struct Surface { uint serial; vec3 point; };

#ifdef RAY_GENERATION
layout(location = 0) rayPayloadEXT ivec2 verdicts;
void main() {
  verdicts = ivec2(0);
  traceRayEXT(world, gl_RayFlagsNoneEXT, 4 | 8, 0, 1, 0, ALONG_Z, 0);
}
#endif

#ifdef INTERSECTION
hitAttributeEXT Surface surface;

void report(float distance) {
  surface.point = gl_ObjectRayOriginEXT + distance * gl_ObjectRayDirectionEXT;
  put(reportIntersectionEXT(distance, ++surface.serial));
}

void main() {
  // Where two boxes overlap, only the first counts.
  if (gl_PrimitiveID == 1 && all(lessThan(gl_ObjectRayOriginEXT.xy, vec2(2)))) return;
  put(gl_RayTmaxEXT);
  surface.serial = 0;
  report(9);
  report(11);
  report(0);
  for (int i = 8; i > 6; --i) report(i);
}
#endif

#ifdef BOX_ANY_HIT
layout(location = 0) rayPayloadInEXT ivec2 verdicts;
hitAttributeEXT Surface surface;
void main() {
  ++verdicts.x;
  put(vec2(surface.serial, surface.point.z));
  if (surface.serial != 4) return;
  ++verdicts.y;
  ignoreIntersectionEXT;
}
#endif

#ifdef BOX_CLOSEST_HIT
layout(location = 0) rayPayloadInEXT ivec2 verdicts;
hitAttributeEXT Surface surface;
void main() {
  put(vec3(gl_HitTEXT, gl_HitKindEXT, surface.serial));
  put(surface.point);
  put(vec2(verdicts));
}
#endif

#ifdef MISS
layout(location = 0) rayPayloadInEXT ivec2 verdicts;
void main() { put(-1); }
#endif
