// An any-hit shader ignores a hit or ends the ray from main, from functions and from loops. What it has written to the
// payload stays, and nothing after the statement runs. Each way gives a trail and the distance of the closest hit.
// args: -V --target-env vulkan1.2
// also: -Os
//
//           accept  ignore: main  function  loop   step of a loop  argument  terminate: main  function  loop
// ray: 0 2: 101 2           1 5   1 5       4 5    3 5             1 5                  1 2   1 2       3 2
// ray: 5 3: 101 4           1 8   1 8       4 8    3 8             1 8                  1 4   1 4       3 4
// ray: 2 3: 0 5             0 5   0 5       0 5    0 5             0 5                  0 5   0 5       0 5
#version 460
#extension GL_GOOGLE_include_directive : require
#extension GL_EXT_ray_tracing : require
#include "log.inc"

struct Probe { int way; int trail; float distance; };

#ifdef RAY_GENERATION
layout(location = 0) rayPayloadEXT Probe probe;
void main() {
  // Lavapipe takes long to compile a loop that it can unroll.
  for (int way = 0; way <= gl_LaunchSizeEXT.x; ++way) {
    probe = Probe(way, 0, -float(RAY.x));
    traceRayEXT(world, gl_RayFlagsNoneEXT, 1 | 2, 0, 1, 0, ALONG_Z, 0);
    put(vec2(probe.trail, probe.distance));
  }
}
#else
layout(location = 0) rayPayloadInEXT Probe probe;
#endif

#ifdef ANY_HIT
void ignore() { ignoreIntersectionEXT; }
void terminate_if(bool wanted) { if (wanted) terminateRayEXT; }
int checked(int step) {
  if (step == 2) ignoreIntersectionEXT;
  return step + 1;
}
void add(inout int total, int amount) { total += amount; }

void main() {
  probe.trail += 1;
  switch (probe.way) {
    case 1: ignoreIntersectionEXT;
    case 2: ignore(); break;
    case 3:
      for (int i = 0; i < 9; ++i) {
        if (i == 3) ignoreIntersectionEXT;
        probe.trail += 1;
      }
      break;
    case 4: for (int i = 1; i < 9; i = checked(i)) probe.trail += 1; break;
    case 5: add(probe.trail, checked(2)); break;
    case 6: terminateRayEXT;
    case 7: terminate_if(true); break;
    case 8:
      do probe.trail += 1; while (terminate_if(probe.trail % 3 == 0), true);
  }
  probe.trail += 100;
}
#endif

#ifdef CLOSEST_HIT
void main() { probe.distance = gl_HitTEXT; }
#endif

#ifdef MISS
void main() {}
#endif
