// args: -V --target-env vulkan1.3
// upstream: capability `^Float64$` at `\bfcoopmatNV *< *64\b`: the first parameter is the width of a component; it makes the matrix one of 32-bit floats
#version 460
#extension GL_NV_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
layout(binding = 0) buffer Data { float data[]; };
void main() {
  fcoopmatNV<64, gl_ScopeSubgroup, 16, 16> m;
  coopMatLoadNV(m, data, 0, 16, false);
}
