// args: -V --target-env vulkan1.3
// expect: error 15
// says: constant|compile.time
// why: The component width picks a SPIR-V type, so it cannot be specialized.
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_NV_cooperative_matrix : require

layout(local_size_x = 32) in;
layout(binding = 1) writeonly buffer Dst { float dst[]; };

layout(constant_id = 0) const int BITS = 32;

void main() {
    fcoopmatNV<BITS, gl_ScopeSubgroup, 16, 16> m;
    dst[0] = m[0];
}
// upstream: accepts `SpecializedTooLate: the number of bits` at `fcoopmatNV<BITS`: it takes the default, and ignores specialization
