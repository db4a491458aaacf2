// args: -V --target-env vulkan1.3
// expect: valid
// lacks: NonPrivatePointer
#version 460
#extension GL_KHR_memory_scope_semantics : require
#pragma use_vulkan_memory_model
layout(local_size_x = 1) in;
layout(binding = 1) buffer O { int i; uint u; float f; vec4 v; } o;
layout(push_constant) nonprivate uniform P{int b;};
void main() { o.i=b; }
