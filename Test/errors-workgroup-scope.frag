// args: -V --target-env vulkan1.1
// expect: error
// why: Vulkan has this scope only where there are workgroups or patches. A function that is not called may name it.
// upstream: accepts-invalid `^WrongStage` at `gl_ScopeWorkgroup`: Vulkan forbids the scope in this stage
#version 460
#extension GL_KHR_memory_scope_semantics : require
layout(binding = 0) buffer Counter { uint count; };
void for_compute() { controlBarrier(gl_ScopeWorkgroup, gl_ScopeWorkgroup, 0, 0); }
void main() {
  controlBarrier(gl_ScopeWorkgroup, gl_ScopeWorkgroup, 0, 0);  // reports: WrongStage
  controlBarrier(gl_ScopeSubgroup, gl_ScopeWorkgroup, 0, 0);  // reports: WrongStage
  memoryBarrier(gl_ScopeWorkgroup, gl_StorageSemanticsBuffer, gl_SemanticsRelease);  // reports: WrongStage
  atomicAdd(count, 1u, gl_ScopeWorkgroup, 0, 0);  // reports: WrongStage
}
