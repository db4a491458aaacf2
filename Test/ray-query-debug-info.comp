// args: -V -gV --target-env vulkan1.2
// expect: silent
// has: "@rayQueryEXT"
#version 460
#extension GL_EXT_ray_query : require
layout(binding = 0) uniform accelerationStructureEXT scene;
void aim(rayQueryEXT query) { rayQueryInitializeEXT(query, scene, 0, 1, vec3(0), 0.0, vec3(1), 1.0); }
void main() {
  rayQueryEXT query;
  aim(query);
}
