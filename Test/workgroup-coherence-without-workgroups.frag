// args: -V --target-env vulkan1.2
// expect: silent
// why: Vulkan forbids the workgroup scope in a fragment shader, and a wider one keeps the promise.
// has: (%\d+) = OpConstant %\d+ 5\n[\s\S]*OpStore .*MakePointerAvailable\S* \1\n
// upstream: writes-invalid `cannot be used with the current execution model` at `workgroupcoherent`: it keeps the workgroup scope
#version 460
#pragma use_vulkan_memory_model
#extension GL_KHR_memory_scope_semantics : require
layout(binding = 0) workgroupcoherent buffer Flag { int flag; };
void main() { flag = 1; }
