// args: -V --target-env vulkan1.3
// expect: silent
// has: OpBitcast
// why: The two kinds of vector can be constructed from each other.
#version 460
#extension GL_EXT_long_vector : require
#extension GL_NV_cooperative_vector : require
#extension GL_KHR_memory_scope_semantics : require
#pragma use_vulkan_memory_model
layout(binding = 0) buffer Data { vector<float, 8> wide; vector<float, 3> narrow; };
void main() {
  wide = vector<float, 8>(exp(coopvecNV<float, 8>(wide)));
  narrow = vector<float, 3>(log(coopvecNV<float, 3>(narrow)));
}
