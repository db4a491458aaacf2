// args: -V --target-env vulkan1.2
// expect: valid
// has: OpMemoryModel Logical Vulkan
// has: (?s)(%\d+) = OpConstant %\d+ 5$.*OpLoad \S+ \S+ MakePointerVisible\|NonPrivatePointer \1$
// has: (?s)(%\d+) = OpConstant %\d+ 2$.*OpStore \S+ \S+ MakePointerAvailable\|NonPrivatePointer \1$
// has: (?s)(%\d+) = OpConstant %\d+ 1$.*OpStore \S+ \S+ MakePointerAvailable\|NonPrivatePointer \1$
// has: OpLoad \S+ \S+ NonPrivatePointer$
// has: OpLoad \S+ \S+ Volatile\|MakePointerVisible\|NonPrivatePointer
// has: OpStore \S+ \S+ Nontemporal$
// has: OpCapability VulkanMemoryModelDeviceScope
// lacks: Decorate .* (Coherent|Volatile)
// why: Under the Vulkan memory model qualifiers become operands; coherent means the queue family, scope 5.
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_nontemporal_keyword : require
#pragma use_vulkan_memory_model
layout(binding = 0) coherent buffer A { uint in_queue_family; };
layout(binding = 1) workgroupcoherent buffer B { uint in_workgroup; };
layout(binding = 2) devicecoherent buffer C { uint on_device; };
layout(binding = 3) nonprivate buffer D { uint not_private; };
layout(binding = 4) volatile buffer E { uint changing; };
layout(binding = 5) nontemporal buffer F { uint streamed; };
void main() {
  in_workgroup = in_queue_family;
  on_device = not_private;
  streamed = changing;
}
