// args: -V --target-env vulkan1.3
// expect: valid
// has: OpStore .*MakePointerAvailable
#version 460
#extension GL_EXT_buffer_reference : require
#extension GL_KHR_memory_scope_semantics : require
#pragma use_vulkan_memory_model
layout(local_size_x = 1) in;
layout(buffer_reference) buffer R{int x;}; layout(push_constant) uniform P{R r;};
void main() { coherent R q=r; q.x=1; }
