// args: -V --target-env vulkan1.3 --matrix-dialect=khr
// expect: valid
// lacks: NonWritable
// why: KHR has a length only at run time, so a table of lengths is stored to, and must not be NonWritable.
// upstream: refuses `global const initializers must be constant` at `lengths\[2\] =`: GLSL lets specialization constants initialise a constant array
#version 460
#extension GL_NV_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
layout(local_size_x = 8) in;
layout(binding = 1) buffer Out { int o[]; };
fcoopmatNV<32, gl_ScopeSubgroup, 8, 8> m;
const int lengths[2] = {m.length(), 2 * m.length()};
void main() { o[0] = lengths[gl_WorkGroupID.x]; }
