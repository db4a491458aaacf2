// args: -V --target-env vulkan1.0
// expect: error
#version 460
#extension GL_KHR_memory_scope_semantics : require
#pragma use_vulkan_memory_model  // reports: MemoryModelNeedsSpirv
void main() {}
// upstream: accepts the Vulkan memory model in SPIR-V 1.0, and writes an invalid module
