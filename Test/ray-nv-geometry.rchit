// args: -V --target-env vulkan1.3
// expect: silent
#version 460
#extension GL_EXT_ray_tracing : require
#extension GL_EXT_ray_query : require
#extension GL_NV_ray_tracing_motion_blur : require
#extension GL_NV_displacement_micromap : require
#extension GL_NV_cluster_acceleration_structure : require
#extension GL_NV_linear_swept_spheres : require
layout(binding = 0) uniform accelerationStructureEXT scene;
layout(location = 0) rayPayloadInEXT vec4 result;
void main() {
  if (gl_HitIsSphereNV) result = vec4(gl_HitSpherePositionNV, gl_HitSphereRadiusNV);
  if (gl_HitIsLSSNV) result = vec4(gl_HitLSSPositionsNV[1], gl_HitLSSRadiiNV[0]);
  if (gl_HitKindEXT == gl_HitKindFrontFacingMicroTriangleNV) result.xyz = gl_HitMicroTriangleVertexPositionsNV[2];
  if (gl_HitKindEXT == gl_HitKindBackFacingMicroTriangleNV) result.xy = gl_HitMicroTriangleVertexBarycentricsNV[1];
  if (gl_ClusterIDNV != gl_ClusterIDNoneNV) traceRayMotionNV(scene, 0u, 0xffu, 0u, 1u, 0u, vec3(0), 0.1, vec3(0, 0, 1), 9.0, gl_CurrentRayTimeNV, 0);
}
