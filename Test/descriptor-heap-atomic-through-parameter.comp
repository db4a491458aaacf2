// args: -V --target-env vulkan1.3
// expect: error 7
// why: GLSL wants the format on the declaration that an atomic function names.
#version 460
#extension GL_EXT_descriptor_heap : require
layout(descriptor_heap, r32i) uniform iimage2D counters[];
void count(iimage2D image) { imageAtomicAdd(image, ivec2(0), 1); }  // reports: AtomicOnHeapParameter
void main() { count(counters[2]); }
