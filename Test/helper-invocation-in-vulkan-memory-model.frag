// args: -V --target-env vulkan1.3
// expect: silent
// has: OpLoad %\d+ %\d+ Volatile\n
// lacks: OpDecorate %\d+ Volatile
#version 460
#extension GL_KHR_memory_scope_semantics : require
#pragma use_vulkan_memory_model
layout(location = 0) out float result;
void main() { result = float(gl_HelperInvocation); }
