// args: -V --target-env vulkan1.3
// expect: silent
// lacks: Volatile
// why: gl_HitTEXT and the 3x4 matrices are other names of a built-in, which an entry point may have only once.
#version 460
#extension GL_EXT_ray_tracing : require
#extension GL_EXT_ray_cull_mask : require
#extension GL_EXT_ray_tracing_position_fetch : require
layout(binding = 0) uniform accelerationStructureEXT scene;
struct Result { vec4 a; uvec4 b; };
layout(location = 2) rayPayloadInEXT Result result;
hitAttributeEXT Hit { vec2 weights; };
void main() {
  result.a = vec4(gl_WorldRayOriginEXT + gl_WorldRayDirectionEXT, gl_RayTminEXT + gl_RayTmaxEXT);
  result.b = uvec4(gl_LaunchIDEXT + gl_LaunchSizeEXT, gl_IncomingRayFlagsEXT);
  result.a.xyz += gl_ObjectToWorldEXT * vec4(gl_ObjectRayOriginEXT, 1) + gl_WorldToObjectEXT * vec4(gl_ObjectRayDirectionEXT, 0);
  result.b.x += gl_PrimitiveID + gl_InstanceID + gl_InstanceCustomIndexEXT;
  result.a += gl_ObjectToWorld3x4EXT[1] + gl_WorldToObject3x4EXT * gl_HitTriangleVertexPositionsEXT[gl_GeometryIndexEXT];
  result.a.xy *= weights * gl_HitTEXT;
  if (gl_HitKindEXT == gl_HitKindBackFacingTriangleEXT) result.b.y = gl_CullMaskEXT;
  traceRayEXT(scene, 0u, 0xffu, 0u, 1u, 0u, vec3(0), 0.1, vec3(0, 0, 1), 9.0, 2);
}
