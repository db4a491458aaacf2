// args: -V --target-env vulkan1.3 -gVS
// expect: silent
// has: OpTensorReadARM .* MakeElementVisibleARM\|NonPrivateElementARM
// has: OpTensorWriteARM .* MakeElementAvailableARM\|NonPrivateElementARM
// has: OpCapability VulkanMemoryModelDeviceScope
// upstream: refuses `cannot drop memory qualifier` at `tensorReadARM\(`: GL_ARM_tensors gives tensors the memory qualifiers
#version 460
#pragma use_vulkan_memory_model
#extension GL_ARM_tensors : require
#extension GL_KHR_memory_scope_semantics : require
layout(binding = 0) devicecoherent uniform tensorARM<uint, 1> counts;
layout(binding = 1) buffer Runs { uint run[4]; };
void main() {
  tensorReadARM(counts, uint[](0), run);
  tensorWriteARM(counts, uint[](4), run);
}
