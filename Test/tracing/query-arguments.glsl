// Queries and structures pass through functions, and two queries advance in turn. Upstream writes an invalid call for an
// element of an array and for a structure that is made from an address.
// args: -V --target-env vulkan1.2
// reference: -DWHOLE_VARIABLES
// also: -gVS
//
// The nearest triangle from the front and from the back, and then of the first query alone, with other limits.
// ray: 1 0: 2 15  3
// ray: 0 2: 2 15  5
// ray: 5 3: 4 12  4
// ray: 4 2: 8 12  8
#version 460
#extension GL_GOOGLE_include_directive : require
#extension GL_EXT_ray_query : require
#extension GL_EXT_shader_explicit_arithmetic_types_int64 : require
#include "log.inc"

#ifdef COMPUTE
#ifdef WHOLE_VARIABLES
#define DECLARE_QUERIES rayQueryEXT front, back
#define FROM(address) world
#else
#define DECLARE_QUERIES rayQueryEXT queries[2]
#define front queries[0]
#define back queries[1]
#define FROM(address) accelerationStructureEXT(address)
#endif

void aim(rayQueryEXT query, accelerationStructureEXT structure, float z, float least) {
  rayQueryInitializeEXT(query, structure, 0, 1 | 2, ORIGIN + vec3(0, 0, z), least, vec3(0, 0, z > 0 ? -1 : 1), 100);
}

bool advance(rayQueryEXT query) {
  if (!rayQueryProceedEXT(query)) return false;
  rayQueryConfirmIntersectionEXT(query);
  return true;
}

float distance_of(rayQueryEXT query) {
  return rayQueryGetIntersectionTypeEXT(query, true) == 0 ? -float(RAY.x) : rayQueryGetIntersectionTEXT(query, true);
}

float nearest(rayQueryEXT query, accelerationStructureEXT structure, float least) {
  aim(query, structure, 0, least);
  while (advance(query)) {}
  return distance_of(query);
}

void main() {
  DECLARE_QUERIES;
  aim(front, world, 0, 0);
  aim(back, FROM(world_address), 20, 0);
  bool front_goes_on = true, back_goes_on = true;
  while (front_goes_on || back_goes_on) {
    front_goes_on = front_goes_on && advance(front);
    back_goes_on = back_goes_on && advance(back);
  }
  put(vec2(distance_of(front), distance_of(back)));
  put(nearest(front, FROM(packUint2x32(world_address)), 2.5));
}
#endif
