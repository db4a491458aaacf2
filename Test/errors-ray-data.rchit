// args: -V --target-env vulkan1.3
// expect: error 6
#version 460
#extension GL_EXT_ray_tracing : require
layout(binding = 0) uniform accelerationStructureEXT scene;
layout(location = 0) rayPayloadEXT float light = 1.0;  // reports: InitializerNotAllowed
layout(location = 1) rayPayloadEXT float open[];  // reports: ArrayNeedsSize
layout(location = 2) callableDataEXT sampler2D picture;  // reports: TypeNotStorable
layout(location = 3) rayPayloadEXT Block { layout(location = 1) float member; };  // reports: QualifierNotAllowed
layout(location = 4) rayPayloadEXT Mixed { callableDataEXT float other; };  // reports: QualifierNotAllowed
hitAttributeEXT vec2 weights;
layout(shaderRecordEXT, binding = 1) buffer Record { uint material; };  // reports: QualifierNotAllowed
layout(shaderRecordEXT) uniform Uniform { uint index; };  // reports: QualifierNotAllowed
layout(location = 0) in float varying_input;  // reports: InterfaceOfRayStage
shared float common_value;  // reports: WrongStage
layout(constant_id = 0) const int chosen = 0;
void main() {
  rayPayloadEXT float local;  // reports: QualifierNotAllowed
  weights.x = 1.0;  // reports: NotWritable
  material = 1u;  // reports: NotWritable
  traceRayEXT(scene, 0u, 0xffu, 0u, 1u, 0u, vec3(0), 0.1, vec3(0, 0, 1), 9.0, 5);  // reports: NoRayDataAtLocation
  traceRayEXT(scene, 0u, 0xffu, 0u, 1u, 0u, vec3(0), 0.1, vec3(0, 0, 1), 9.0, chosen);  // reports: SpecializedTooLate
  executeCallableEXT(0u, 0);  // reports: NoRayDataAtLocation
  reportIntersectionEXT(1.0, 0u);  // reports: WrongStage
  ignoreIntersectionEXT;  // reports: WrongStage
}
