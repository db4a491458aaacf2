// args: -V --target-env vulkan1.3
// upstream: accepts `^BadTypeParameter: the number of bits in a component` at `coopmatNV *<[^>]*> *\(`: no type has that width; it checks only declarations
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_NV_cooperative_matrix : require
layout(binding = 0) buffer Data { int n; float data[]; };
void main() {
  coopMatStoreNV(fcoopmatNV<3, gl_ScopeSubgroup, 16, 16>(1.0), data, 0, 16, false);
}
