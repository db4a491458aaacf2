// args: -V --target-env vulkan1.2
// expect: silent
// has: OpConvertUToAccelerationStructureKHR
// lacks: OpStore
// why: A query is never copied, not even an element of an array, and a structure needs no variable to be an argument.
// upstream: writes-invalid `memory object declaration|does not match` at `aim\(`: a call takes neither an element's pointer nor a value in place of a pointer
#version 460
#extension GL_EXT_ray_query : require
layout(local_size_x = 1) in;
layout(binding = 0) uniform accelerationStructureEXT scene;
layout(push_constant) uniform Push { uvec2 address; uint index; };
rayQueryEXT queries[2][3];

void aim(rayQueryEXT query, accelerationStructureEXT structure) {
  rayQueryInitializeEXT(query, structure, gl_RayFlagsNoneEXT, 1, vec3(0), 0.0, vec3(1), 1.0);
}
void aim_one(rayQueryEXT row[3], accelerationStructureEXT structure) { aim(row[index], structure); }

void main() {
  rayQueryEXT local;
  aim(local, scene);
  aim_one(queries[1], accelerationStructureEXT(address));
}
