// args: -V
// expect: silent
// has: OpCapability RayTracingNV
// has: Location 3
// has: Version: 1.0
// lacks: SPV_KHR_ray_tracing
// upstream: interface `ShaderRecordBufferKHR` at `shaderRecordNV`: before SPIR-V 1.3 it makes the record a BufferBlock, and Vulkan asks for a Block
#version 460
#extension GL_NV_ray_tracing : require
layout(binding = 0) uniform accelerationStructureNV scene;
struct Result { vec4 a; uvec4 b; };
layout(location = 1) rayPayloadInNV Result result;
layout(location = 3) rayPayloadNV float light;
layout(location = 2) callableDataNV vec2 data;
layout(shaderRecordNV) buffer Record { uint material; };
hitAttributeNV vec2 weights;
void main() {
  result.a = vec4(gl_WorldRayOriginNV + gl_WorldRayDirectionNV, gl_RayTminNV + gl_RayTmaxNV);
  result.b = uvec4(gl_LaunchIDNV + gl_LaunchSizeNV, gl_IncomingRayFlagsNV);
  result.a.xyz += gl_ObjectToWorldNV * vec4(gl_ObjectRayOriginNV, 1) + gl_WorldToObjectNV * vec4(gl_ObjectRayDirectionNV, 0);
  result.b.x += gl_PrimitiveID + gl_InstanceID + gl_InstanceCustomIndexNV;
  data = weights * gl_HitTNV;
  executeCallableNV(material + gl_HitKindNV, 2);
  traceNV(scene, gl_RayFlagsCullOpaqueNV, 0xffu, 0u, 1u, 0u, vec3(0), 0.1, vec3(0, 0, 1), 9.0, 3);
  result.a *= light;
}
