// args: -V --target-env vulkan1.3
// expect: error 6
#version 460
#extension GL_EXT_ray_tracing : require
#extension GL_EXT_shader_invocation_reorder : require
layout(hitobjectshaderrecordext, binding = 2) buffer Bound { uint word; };  // reports: QualifierNotAllowed
layout(binding = 3) uniform hitObjectEXT bound;  // reports: MisplacedRayState
void main() {
  hitObjectEXT first;
  hitObjectEXT second = first;  // reports: CopiedRayState
  hitObjectGetAttributesEXT(first, 0);  // reports: NoRayDataAtLocation
  reorderThreadEXT(first);  // reports: WrongStage
  hitObjectRecordMissMotionEXT(first, 0u, 0u, vec3(0), 0.1, vec3(0, 0, 1), 9.0, 0.5);  // reports: NeedsExtension
}
