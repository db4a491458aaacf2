// args: -V --target-env vulkan1.2
// expect: error
// upstream: accepts-invalid `^PatchScopeNeedsMemoryModel` at `gl_ScopeWorkgroup`: Vulkan forbids the scope without that model
#version 460
#extension GL_KHR_memory_scope_semantics : require
layout(vertices = 3) out;
layout(binding = 0) buffer Counter { uint count; };
void main() { atomicAdd(count, 1u, gl_ScopeWorkgroup, 0, 0); }  // reports: PatchScopeNeedsMemoryModel
