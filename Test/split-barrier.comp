// args: -V --target-env vulkan1.3
// expect: silent
// has: OpExtension "SPV_EXT_split_barrier"
// has: OpControlBarrierWaitEXT
#version 450
#extension GL_EXT_split_barrier : require
#extension GL_KHR_memory_scope_semantics : require
layout(local_size_x = 64) in;
layout(binding = 0) buffer Values { uint values[]; };
shared uint tile[64];
void main() {
  tile[gl_LocalInvocationIndex] = values[gl_LocalInvocationIndex];
  controlBarrierArrive();
  controlBarrierWait();
  values[gl_LocalInvocationIndex] = tile[63 - gl_LocalInvocationIndex];
  controlBarrierArrive(gl_ScopeWorkgroup, gl_ScopeDevice, gl_StorageSemanticsBuffer, gl_SemanticsRelease);
  controlBarrierWait(gl_ScopeWorkgroup, gl_ScopeDevice, gl_StorageSemanticsBuffer, gl_SemanticsAcquire);
}
