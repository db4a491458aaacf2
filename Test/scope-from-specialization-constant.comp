// args: -V --target-env vulkan1.3
// expect: error 8
#version 460
#extension GL_KHR_memory_scope_semantics : require
layout(local_size_x = 1) in;
layout(binding = 1) buffer O { int i; uint u; float f; vec4 v; } o;
layout(constant_id=0) const int S=2;
void main() { atomicAdd(o.i,1,S,0,0); controlBarrier(S,S,gl_StorageSemanticsShared,gl_SemanticsAcquireRelease); }
