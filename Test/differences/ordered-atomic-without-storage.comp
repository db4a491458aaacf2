// args: -V --target-env vulkan1.3
// upstream: refuses `Storage class semantics must not be zero` at `\b(?:\w*[aA]tomic\w+|controlBarrier) *\(.*gl_Semantics(?:Acquire|Release)`: an order for no storage class has no effect
#version 460
#extension GL_KHR_memory_scope_semantics : require
layout(binding = 0) buffer Data { int n; float data[]; };
void main() {
  atomicAdd(n, 1, gl_ScopeDevice, gl_StorageSemanticsNone, gl_SemanticsAcquire);
}
