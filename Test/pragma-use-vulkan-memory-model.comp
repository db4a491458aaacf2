// args: -V --target-env vulkan1.1
// expect: valid
// has: OpCapability VulkanMemoryModel$
// has: OpExtension "SPV_KHR_vulkan_memory_model"
// has: OpMemoryModel Logical Vulkan
// has: (?s)(%\d+) = OpConstant %\d+ 2$.*OpStore \S+ \S+ MakePointerAvailable\|NonPrivatePointer \1$
// why: Before SPIR-V 1.5 the model is an extension. Shared variables are implicitly workgroupcoherent.
#version 460
#extension GL_KHR_memory_scope_semantics : require
#pragma use_vulkan_memory_model
shared uint n;
void main() { n = 1u; }
