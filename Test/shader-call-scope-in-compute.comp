// args: -V --target-env vulkan1.3
// expect: error 9
// upstream: accepts-invalid `^WrongStage: .gl_ScopeShaderCallEXT` at `gl_ScopeShaderCallEXT`: Vulkan has this scope only in the ray-tracing stages
#version 460
#extension GL_KHR_memory_scope_semantics : require
layout(local_size_x = 1) in;
layout(binding = 0) buffer Counts { uint calls; };
void main() {
  atomicAdd(calls, 1u, gl_ScopeShaderCallEXT, 0, 0);  // reports: WrongStage
}
