// args: -V --target-env vulkan1.3
// upstream: capability `^VulkanMemoryModel$` at `\A(?![\s\S]*#pragma +use_vulkan_memory_model)[\s\S]*\bcoopvecNV *<`: SPV_NV_cooperative_vector needs the Vulkan memory model
// upstream: memory `^only (ours: memory model: Vulkan|upstream: memory model: GLSL450)$` at `\A(?![\s\S]*#pragma +use_vulkan_memory_model)[\s\S]*\bcoopvecNV *<`: SPV_NV_cooperative_vector needs the Vulkan memory model
#version 460
#extension GL_EXT_long_vector : require
#extension GL_NV_cooperative_vector : require
layout(binding = 0) buffer Data { vector<float, 8> wide; };
void main() { wide = vector<float, 8>(exp(coopvecNV<float, 8>(wide))); }
