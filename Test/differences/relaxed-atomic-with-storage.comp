// args: -V --target-env vulkan1.3
// upstream: refuses `when used with non-zero storage class semantics` at `\b(?:\w*[aA]tomic\w+|controlBarrier) *\(`: storage classes without an order have no effect
#version 460
#extension GL_KHR_memory_scope_semantics : require
layout(binding = 0) buffer Data { int n; float data[]; };
void main() {
  atomicAdd(n, 1, gl_ScopeDevice, gl_StorageSemanticsBuffer, gl_SemanticsRelaxed);
}
