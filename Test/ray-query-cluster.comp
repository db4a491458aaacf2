// args: -V --target-env vulkan1.2
// expect: silent
// has: OpCapability RayTracingClusterAccelerationStructureNV
// lacks: "SPV_KHR_ray_tracing"
// why: A device with ray queries need not have ray-tracing pipelines turned on.
#version 460
#extension GL_EXT_ray_query : require
#extension GL_NV_cluster_acceleration_structure : require
layout(binding = 0) uniform accelerationStructureEXT scene;
layout(binding = 1) buffer Hit { int cluster; };
void main() {
  rayQueryEXT query;
  rayQueryInitializeEXT(query, scene, gl_RayFlagsOpaqueEXT, 0xffu, vec3(0), 0.1, vec3(0, 0, 1), 9.0);
  rayQueryProceedEXT(query);
  cluster = rayQueryGetIntersectionClusterIdNV(query, true);
}
