// args: -V --target-env vulkan1.3
// expect: valid
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_ARB_gpu_shader_int64 : require
layout(local_size_x = 1) in;
layout(binding = 1) buffer O { int i; uint u; float f; vec4 v; } o;
shared uint64_t s;
void main() { atomicStore(s,1ul,gl_ScopeWorkgroup,0,0); o.u=uint(atomicLoad(s,gl_ScopeWorkgroup,0,0)); }
