// Each fragment looks into the world of the scenes of rays.
// args: -V --target-env vulkan1.2
// draw: world
// changed by: "-DrayQueryConfirmIntersectionEXT(query)="
#version 460
#extension GL_EXT_ray_query : require
#ifdef FRAGMENT
layout(binding = 6) uniform accelerationStructureEXT world;
layout(location = 1) in vec4 tint;
layout(location = 0) out vec4 pixel;

void main() {
  rayQueryEXT query;
  rayQueryInitializeEXT(query, world, gl_RayFlagsNoneEXT, 1 | 2, vec3(gl_FragCoord.xy / vec2(6, 11), 0), 0, vec3(0, 0, 1), 9);
  while (rayQueryProceedEXT(query)) {
    if (rayQueryGetIntersectionBarycentricsEXT(query, false).x < 0.5) rayQueryConfirmIntersectionEXT(query);
  }
  if (rayQueryGetIntersectionTypeEXT(query, true) == gl_RayQueryCommittedIntersectionNoneEXT) discard;
  pixel = vec4(rayQueryGetIntersectionBarycentricsEXT(query, true), rayQueryGetIntersectionTEXT(query, true) / 8, tint.r);
}
#endif
