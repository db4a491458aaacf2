// args: -V --target-env vulkan1.0
// expect: error 6
#version 460
#extension GL_KHR_memory_scope_semantics : require
layout(local_size_x = 1) in;
void main() { controlBarrier(gl_ScopeSubgroup,gl_ScopeSubgroup,0,0); }
// upstream: accepts-invalid `NeedsSpirv` at `gl_ScopeSubgroup`: Vulkan 1.0 has no subgroup scope
