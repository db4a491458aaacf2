// args: -V --target-env vulkan1.3
// expect: error 5
#version 460
#extension GL_EXT_descriptor_heap : require
layout(descriptor_heap) uniform texture2D single;  // reports: HeapNeedsArray
layout(descriptor_heap) buffer Unnamed { uint a; };  // reports: HeapNeedsArray
layout(descriptor_heap) uniform sampler2D combined[];  // reports: CombinedSamplerInHeap
layout(descriptor_stride = 32) uniform texture2D strided[];  // reports: NeedsHeapQualifier
layout(descriptor_heap, descriptor_stride = 24) uniform texture2D odd[];  // reports: NotPowerOfTwo
layout(descriptor_heap, binding = 1) uniform texture2D both[];  // reports: QualifierNotAllowed
layout(descriptor_heap) shared float tile[4];  // reports: QualifierNotAllowed
void main() {}
