// Payloads and callable data at several locations. Each is read after each call, and the others keep their values.
// args: -V --target-env vulkan1.2
// also: -gVS
//
// Three hits on the first pane, whose distance is 2, a shadow ray that is blocked, and the two callables.
// ray: 1 1: 2 1 0 0  4 1 2 0  6 1 2 3  7  7 6  5 5  11 111  6
// Three misses, and a shadow ray that reaches the second miss shader.
// ray: 7 5: -1 0 0 0  -2 0 0 0  -3 0 0 0  7  208 -3  11 29  15 151  -3
#version 460
#extension GL_GOOGLE_include_directive : require
#extension GL_EXT_ray_tracing : require
#include "log.inc"

struct Path { float span; int hits; float marks[3]; };

#ifdef RAY_GENERATION
layout(location = 3) rayPayloadEXT Path path;
layout(location = 0) rayPayloadEXT float light;
layout(location = 1) rayPayloadEXT vec4 never_traced;
// Callable data has locations of its own.
layout(location = 3) callableDataEXT Pair { int sum; int product; } pair;
layout(location = 0) callableDataEXT ivec2 nested;

float extend(accelerationStructureEXT structure) {
  traceRayEXT(structure, gl_RayFlagsOpaqueEXT, 1 | 2, 0, 1, 0, ALONG_Z, 3);
  return path.span;
}

void main() {
  path = Path(0, 0, float[](0, 0, 0));
  light = 7;
  for (int i = 0; i < 3; ++i) {
    put(extend(world));
    put(vec3(path.marks[0], path.marks[1], path.marks[2]));
  }
  put(light);
  const int location = 2 - 2;
  traceRayEXT(accelerationStructureEXT(world_address), gl_RayFlagsOpaqueEXT | gl_RayFlagsSkipClosestHitShaderEXT | gl_RayFlagsTerminateOnFirstHitEXT,
              1 | 2, 0, 1, 1, ALONG_Z, location);
  put(vec2(light, path.span));

  pair.sum = int(RAY.x);
  pair.product = 4;
  nested = ivec2(RAY.y, 10);
  executeCallableEXT(0, 3);
  put(vec2(pair.sum, pair.product));
  executeCallableEXT(1, 0);
  put(vec2(nested));
  put(path.span);
}
#endif

#ifdef CLOSEST_HIT
layout(location = 5) rayPayloadInEXT Path path;
void mark(inout float slot) { slot = ++path.hits; }
void main() {
  path.span += gl_HitTEXT;
  mark(path.marks[path.hits]);
}
#endif

#ifdef MISS
rayPayloadInEXT Path path;
void main() { path.span -= 1; }
#endif

#ifdef SECOND_MISS
layout(location = 0) rayPayloadInEXT float light;
layout(shaderRecordEXT) buffer Record { float sky; };
void main() { light += sky; }
#endif

#ifdef CALLABLE
layout(location = 0) callableDataInEXT Pair { int sum; int product; };
void main() {
  int first = sum;
  sum += product;
  product = first * product + 1;
}
#endif

#ifdef SECOND_CALLABLE
layout(location = 0) callableDataInEXT ivec2 numbers;
layout(location = 1) callableDataEXT Pair { int sum; int product; } pair;
void main() {
  pair.sum = numbers.x;
  pair.product = numbers.y;
  executeCallableEXT(0, 1);
  numbers = ivec2(pair.sum, pair.product + 100);
}
#endif
