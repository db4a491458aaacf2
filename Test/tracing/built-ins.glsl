// Each stage records its built-in variables and its shader record. The rays use the second half of the hit table.
// args: -V --target-env vulkan1.2
//
// Ray generation, any-hit and closest-hit at the first pane of the turned instance, and the callable.
// ray: 5 0: 5 0 0 8 8 1 100 100.5
// ray: 5 0: 5.5 0.25 0 0 0 1 0.125 2 32 15  0 1 11 1  0.25 2.5 0 0 0 0.5  6 1 6 2 7 1.5 6 1 6 2 7 1.5
// ray: 5 0: 255 0.0625 0.625 4 0 1  309 309.5
// ray: 5 0: 5.5 0.25 0 0 0 1 0.125 2 32 15  0 1 11 1  0.25 2.5 0 0 0 0.5  6 1 6 2 7 1.5 6 1 6 2 7 1.5
// ray: 5 0: 255 0.0625 0.625 4 0 1  309 309.5
// ray: 5 0: 5 0 0 8 8 1 400 400.5
// Intersection, any-hit and closest-hit at the second box of the scaled instance.
// ray: 5 5: 5 5 0 8 8 1 100 100.5
// ray: 5 5: 5.5 5.25 0 0 0 1 0.125 100 32 15  1 3 13 0  2.75 1.25 0 0 0 0.5  4.625 6 6 -6.25 -2 1.5 4.625 6 6 -6.25 -2 1.5
// ray: 5 5: 311 311.5
// ray: 5 5: 5.5 5.25 0 0 0 1 0.125 10 32 15  1 3 13 0  2.75 1.25 0 0 0 0.5  4.625 6 6 -6.25 -2 1.5 4.625 6 6 -6.25 -2 1.5
// ray: 5 5: 7 -1 -2  311 311.5
// ray: 5 5: 5.5 5.25 0 0 0 1 0.125 10 32 15  1 3 13 0  2.75 1.25 0 0 0 0.5  4.625 6 6 -6.25 -2 1.5 4.625 6 6 -6.25 -2 1.5
// ray: 5 5: 7 -1 -2  311 311.5
// ray: 5 5: 5 5 0 8 8 1 400 400.5
// The miss shader.
// ray: 7 6: 7 6 0 8 8 1 100 100.5  7.5 6.25 0 0 0 1 0.125 100 32 15  200 200.5  7 6 0 8 8 1 400 400.5
#version 460
#extension GL_GOOGLE_include_directive : require
#extension GL_EXT_ray_tracing : require
#extension GL_EXT_ray_cull_mask : require
#extension GL_EXT_ray_tracing_position_fetch : require
#include "log.inc"

// The vector is aligned to 16 bytes.
layout(shaderRecordEXT) buffer Record { float first; vec3 second; } record;
void put_record() { put(vec2(record.first, record.second.x)); }

#if defined(RAY_GENERATION) || defined(CALLABLE)
void put_launch() {
  put(vec3(gl_LaunchIDEXT));
  put(vec3(gl_LaunchSizeEXT));
  put_record();
}
#else
void put_ray() {
  put(gl_WorldRayOriginEXT);
  put(gl_WorldRayDirectionEXT);
  put(vec2(gl_RayTminEXT, gl_RayTmaxEXT));
  put(vec2(gl_IncomingRayFlagsEXT, gl_CullMaskEXT));
}
#ifndef MISS
void put_place() {
  put_ray();
  put(vec2(gl_PrimitiveID, gl_InstanceID));
  put(vec2(gl_InstanceCustomIndexEXT, gl_GeometryIndexEXT));
  put(gl_ObjectRayOriginEXT);
  put(gl_ObjectRayDirectionEXT);
  put(gl_ObjectToWorldEXT);
  put(gl_WorldToObjectEXT);
  put(vec4(1, 2, 3, 1) * gl_ObjectToWorld3x4EXT);
  put(vec4(1, 2, 3, 1) * gl_WorldToObject3x4EXT);
}
#endif
#endif

#ifdef RAY_GENERATION
layout(location = 0) rayPayloadEXT float unused;
layout(location = 0) callableDataEXT float also_unused;
void main() {
  put_launch();
  traceRayEXT(world, gl_RayFlagsCullFrontFacingTrianglesEXT, 15, 6, 1, 0, ALONG_Z, 0);
  executeCallableEXT(0, 0);
}
#endif

#ifdef CALLABLE
layout(location = 0) callableDataInEXT float unused;
void main() { put_launch(); }
#endif

#ifdef MISS
layout(location = 0) rayPayloadInEXT float unused;
void main() {
  put_ray();
  put_record();
}
#endif

#ifdef INTERSECTION
hitAttributeEXT vec2 attributes;
void main() {
  if (gl_PrimitiveID != RAY.y % 2) return;
  put_place();
  put_record();
  attributes = vec2(-1, -2);
  reportIntersectionEXT(10, 7);
}
#endif

#if defined(ANY_HIT) || defined(CLOSEST_HIT) || defined(BOX_ANY_HIT) || defined(BOX_CLOSEST_HIT)
layout(location = 0) rayPayloadInEXT float unused;
hitAttributeEXT vec2 attributes;
void main() {
#ifdef ANY_HIT
  // Candidates come in any order, so each ray looks at one.
  if (gl_PrimitiveID != RAY.y % 2) ignoreIntersectionEXT;
#endif
  put_place();
  put(gl_HitKindEXT);
  put(attributes);
#if defined(ANY_HIT) || defined(CLOSEST_HIT)
  put(gl_HitTriangleVertexPositionsEXT[1]);
#endif
  put_record();
}
#endif
