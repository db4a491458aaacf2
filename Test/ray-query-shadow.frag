// args: -V --target-env vulkan1.2
// expect: silent
// has: OpCapability RayTraversalPrimitiveCullingKHR
// has: OpCapability RayQueryPositionFetchKHR
// has: OpDecorate %\d+ NonUniform
// lacks: "SPV_KHR_ray_tracing"
// why: A fragment shader can trace a ray, in a structure that differs between fragments.
#version 460
#extension GL_EXT_ray_query : require
#extension GL_EXT_ray_flags_primitive_culling : require
#extension GL_EXT_ray_tracing_position_fetch : require
#extension GL_EXT_nonuniform_qualifier : require
layout(primitive_culling);
layout(binding = 0) uniform accelerationStructureEXT scenes[];
layout(location = 0) in vec3 position;
layout(location = 1) flat in uint scene;
layout(location = 0) out vec3 colour;

void main() {
  rayQueryEXT query;
  const uint flags = gl_RayFlagsTerminateOnFirstHitEXT | gl_RayFlagsSkipAABBEXT;
  rayQueryInitializeEXT(query, scenes[nonuniformEXT(scene)], flags, 0xFF, position, 0.01, vec3(0, 1, 0), 100.0);
  while (rayQueryProceedEXT(query)) {
    if (rayQueryGetIntersectionFrontFaceEXT(query, false)) rayQueryConfirmIntersectionEXT(query);
  }
  vec3 corners[3];
  rayQueryGetIntersectionTriangleVertexPositionsEXT(query, true, corners);
  colour = rayQueryGetIntersectionTypeEXT(query, true) == gl_RayQueryCommittedIntersectionNoneEXT ? vec3(1) : corners[1];
}
