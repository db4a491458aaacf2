// args: -V --target-env vulkan1.2
// expect: valid
// has: (?s)(%\d+) = OpConstant %\d+ 16450$.*OpAtomicLoad \S+ \S+ \S+ \1$
// has: (?s)(%\d+) = OpConstant %\d+ 8260$.*OpAtomicStore \S+ \S+ \1 \S+$
// has: (?s)(%\d+) = OpConstant %\d+ 328$.*OpControlBarrier \S+ \S+ \1$
// has: (?s)(%\d+) = OpConstant %\d+ 3$.*OpMemoryBarrier \1 \S+$
// why: The storage classes and the ordering are joined in one operand: 0x4042, 0x2044 and 0x148.
// upstream: capability `^GroupNonUniform$` at `memoryBarrier\(gl_ScopeSubgroup`: Vulkan needs it for the Subgroup memory scope
#version 460
#extension GL_KHR_memory_scope_semantics : require
#pragma use_vulkan_memory_model
layout(binding = 0) buffer Data { uint flag; };
void main() {
  uint seen = atomicLoad(flag, gl_ScopeQueueFamily, gl_StorageSemanticsBuffer,
                         gl_SemanticsAcquire | gl_SemanticsMakeVisible);
  controlBarrier(gl_ScopeWorkgroup, gl_ScopeWorkgroup, gl_StorageSemanticsBuffer | gl_StorageSemanticsShared,
                 gl_SemanticsAcquireRelease);
  memoryBarrier(gl_ScopeSubgroup, gl_StorageSemanticsShared, gl_SemanticsRelease);
  atomicStore(flag, seen, gl_ScopeQueueFamily, gl_StorageSemanticsBuffer,
              gl_SemanticsRelease | gl_SemanticsMakeAvailable);
}
