// args: -V --target-env vulkan1.2
// expect: silent
// has: OpConstant %\d+ 4104
// why: In this memory model a barrier orders the outputs of a patch only if its semantics name them.
#version 460
#extension GL_KHR_memory_scope_semantics : require
#pragma use_vulkan_memory_model
layout(vertices = 2) out;
layout(location = 0) out float weight[];
void main() {
  weight[gl_InvocationID] = gl_InvocationID;
  barrier();
  gl_TessLevelOuter[gl_InvocationID] = weight[1 - gl_InvocationID];
}
