// args: -V --target-env vulkan1.3
// expect: error
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_shader_subgroup_clustered : require
layout(binding = 0) buffer Data { uint n; };
void main() {
  atomicAdd(n, 1u, 9, 0, 0);  // reports: BadScope
  atomicLoad(n, gl_ScopeDevice, gl_StorageSemanticsBuffer, gl_SemanticsRelease);  // reports: BadSemantics
  atomicStore(n, 1u, gl_ScopeDevice, gl_StorageSemanticsBuffer, gl_SemanticsAcquire);  // reports: BadSemantics
  memoryBarrier(gl_ScopeDevice, 0, gl_SemanticsAcquireRelease);  // reports: BadSemantics
  n = subgroupClusteredAdd(n, 3);  // reports: NotPowerOfTwo
}
