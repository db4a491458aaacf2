// args: -V
// expect: warning 8
// has: OpCapability RayQueryKHR
// why: GLSL returns no opaque type, but upstream does, and the module is valid.
#version 460
#extension GL_EXT_ray_query : require
layout(push_constant) uniform Push { uvec2 address; };
accelerationStructureEXT scene() { return accelerationStructureEXT(address); }  // reports: ReturnedStructure
void main() {
  rayQueryEXT query;
  rayQueryInitializeEXT(query, scene(), gl_RayFlagsOpaqueEXT, 1, vec3(0), 0.0, vec3(1), 1.0);
  gl_Position = vec4(rayQueryProceedEXT(query));
}
