// args: -V --target-env vulkan1.3
// upstream: writes-invalid `Relaxed if used with Invocation Memory Scope` at `[aA]tomic\w+ *\([^;]*gl_Semantics(?:Acquire|Release)`: an order within one invocation has no effect, and Vulkan forbids it
#version 460
#extension GL_KHR_memory_scope_semantics : require
layout(binding = 0) buffer Data { int n; float data[]; };
#pragma use_vulkan_memory_model
void main() {
  n = atomicLoad(n, gl_ScopeInvocation, gl_StorageSemanticsBuffer, gl_SemanticsAcquire);
}
