// args: -V --target-env vulkan1.3
// expect: silent
// lacks: RayQueryKHR
#version 460
#extension GL_NV_displacement_micromap : require
layout(local_size_x = 1) in;
layout(binding = 0) uniform accelerationStructureEXT scene;
layout(binding = 1) buffer Vertices { vec3 position; };
void main() { position = fetchMicroTriangleVertexPositionNV(scene, 0, 1, 2, ivec2(3, 4)); }
