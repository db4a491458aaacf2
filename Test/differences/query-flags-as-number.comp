// args: -V --target-env vulkan1.3
// upstream: writes-invalid `ForceOpacityMicromap2StateKHR flag requires` at `rayQueryInitializeEXT *\([^;,]*,[^;,]*, *(?:-1|4294967295u|1024u) *,`: it declares the capability of this flag only if the flag is named
#version 460
#extension GL_EXT_ray_query : require
layout(binding = 0) uniform accelerationStructureEXT scene;
void main() {
  rayQueryEXT query;
  rayQueryInitializeEXT(query, scene, 1024u, 1u, vec3(0), 0.0, vec3(1), 1.0);
}
