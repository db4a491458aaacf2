// args: -V --target-env vulkan1.3
// expect: valid
// has: OpLoad .*Volatile\|Aligned
#version 460
#extension GL_EXT_buffer_reference : require
#extension GL_KHR_memory_scope_semantics : require
#pragma use_vulkan_memory_model
layout(local_size_x = 1) in;
layout(binding = 1) buffer O { int i; uint u; float f; vec4 v; } o;
layout(buffer_reference) buffer R{int x;}; layout(push_constant) uniform P{R r;}; void f(volatile R q){o.i=q.x;}
void main() { f(r); }
