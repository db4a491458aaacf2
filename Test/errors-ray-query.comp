// args: -V --target-env vulkan1.2
// expect: error 6
#version 460
#extension GL_EXT_ray_query : require
#extension GL_EXT_ray_flags_primitive_culling : require
layout(binding = 0) uniform rayQueryEXT bound;  // reports: MisplacedRayState
layout(binding = 1) uniform accelerationStructureEXT scene;
layout(primitive_culling) in;  // reports: QualifierNotAllowed
struct Holder { rayQueryEXT query; };
Holder holder;  // reports: MisplacedRayState
rayQueryEXT make();  // reports: MisplacedRayState
void fill(out rayQueryEXT query) {}  // reports: QualifierNotAllowed
bool committed;
void main() {
  rayQueryEXT first;
  rayQueryEXT second = first;  // reports: CopiedRayState
  second = first;  // reports: NotWritable
  accelerationStructureEXT copy = scene;  // reports: OpaqueVariable
  rayQueryInitializeEXT(first, accelerationStructureEXT(1), 0, 1, vec3(0), 0.0, vec3(1), 1.0);  // reports: BadStructureAddress
  rayQueryGetIntersectionTEXT(first, committed);  // reports: NotConstant
}
