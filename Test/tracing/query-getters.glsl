// Each getter of a ray query, for a candidate and then for the committed hit.
// args: -V --target-env vulkan1.2
//
// The first pane of the turned instance, from behind.
// ray: 5 0: 0  2 0.0625 0.625 0  0 0 1 4 0 1 0 4 1  11 1 2 1 0  0.25 2.5 0  0 0 0.5  6 1 6  2 7 1.5
// ray: 5 0: 1  2 0.0625 0.625 0  0 0 1 4 0 1 0 4 1  11 1 2 1 0  0.25 2.5 0  0 0 0.5  6 1 6  2 7 1.5
// ray: 5 0: 0.125 0  5.5 0.25 0  0 0 1
// No pane, and the second triangle of the wall.
// ray: 2 3: 1  5 0.1875 0.375 1  4 4 4 4 0 4 0 4 4  10 0 0 0 1  2.5 3.25 -1  0 0 1  1 2 4  1 2 2
// ray: 2 3: 0.125 0  2.5 3.25 0  0 0 1
// The second box of the scaled instance.
// ray: 5 5: 1 0  13 3 5 0 1  2.75 1.25 0  0 0 0.5  4.625 6 6  -6.25 -2 1.5
// ray: 5 5: 2 10  13 3 5 0 1  2.75 1.25 0  0 0 0.5  4.625 6 6  -6.25 -2 1.5
// ray: 5 5: 0.125 0  5.5 5.25 0  0 0 1
// Nothing.
// ray: 7 7: 0  0.125 0  7.5 7.25 0  0 0 1
#version 460
#extension GL_GOOGLE_include_directive : require
#extension GL_EXT_ray_query : require
#extension GL_EXT_ray_tracing_position_fetch : require
#include "log.inc"

#ifdef COMPUTE
#define PUT_TRIANGLE(committed) {                                      \
  put(rayQueryGetIntersectionTEXT(query, committed));                  \
  put(rayQueryGetIntersectionBarycentricsEXT(query, committed));       \
  put(rayQueryGetIntersectionFrontFaceEXT(query, committed));          \
  vec3 corners[3];                                                     \
  rayQueryGetIntersectionTriangleVertexPositionsEXT(query, committed, corners); \
  for (int i = 0; i < 3; ++i) put(corners[i]); }

#define PUT_PLACE(committed) {                                         \
  put(rayQueryGetIntersectionInstanceCustomIndexEXT(query, committed)); \
  put(rayQueryGetIntersectionInstanceIdEXT(query, committed));         \
  put(rayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetEXT(query, committed)); \
  put(rayQueryGetIntersectionGeometryIndexEXT(query, committed));      \
  put(rayQueryGetIntersectionPrimitiveIndexEXT(query, committed));     \
  put(rayQueryGetIntersectionObjectRayOriginEXT(query, committed));    \
  put(rayQueryGetIntersectionObjectRayDirectionEXT(query, committed)); \
  put(rayQueryGetIntersectionObjectToWorldEXT(query, committed));      \
  put(rayQueryGetIntersectionWorldToObjectEXT(query, committed)); }

void main() {
  rayQueryEXT query;
  rayQueryInitializeEXT(query, world, gl_RayFlagsNoneEXT, 0xFF, ALONG_Z);
  while (rayQueryProceedEXT(query)) {
    // Candidates come in any order, so each ray looks at one.
    if (rayQueryGetIntersectionPrimitiveIndexEXT(query, false) != RAY.y % 2) continue;
    put(rayQueryGetIntersectionTypeEXT(query, false));
    if (rayQueryGetIntersectionTypeEXT(query, false) == gl_RayQueryCandidateIntersectionTriangleEXT) {
      PUT_TRIANGLE(false)
      PUT_PLACE(false)
      rayQueryConfirmIntersectionEXT(query);
    } else {
      put(rayQueryGetIntersectionCandidateAABBOpaqueEXT(query));
      PUT_PLACE(false)
      rayQueryGenerateIntersectionEXT(query, 10);
    }
  }
  uint type = rayQueryGetIntersectionTypeEXT(query, true);
  put(type);
  if (type == gl_RayQueryCommittedIntersectionTriangleEXT) PUT_TRIANGLE(true)
  if (type == gl_RayQueryCommittedIntersectionGeneratedEXT) put(rayQueryGetIntersectionTEXT(query, true));
  if (type != gl_RayQueryCommittedIntersectionNoneEXT) PUT_PLACE(true)
  put(rayQueryGetRayTMinEXT(query));
  put(rayQueryGetRayFlagsEXT(query));
  put(rayQueryGetWorldRayOriginEXT(query));
  put(rayQueryGetWorldRayDirectionEXT(query));
}
#endif
