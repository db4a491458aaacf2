// args: -V --target-env vulkan1.0
// expect: error
#version 460
#extension GL_KHR_memory_scope_semantics : require
#pragma use_vulkan_memory_model  // reports: MemoryModelNeedsSpirv
void main() {}
// upstream: accepts-invalid `MemoryModelNeedsSpirv` at `use_vulkan_memory_model`: the model needs SPIR-V 1.3
