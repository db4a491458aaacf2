// args: -V --target-env vulkan1.3
// expect: error 15
// says: constant
// why: The colMajor argument must be a constant expression.
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_NV_cooperative_matrix : require

layout(local_size_x = 32) in;
layout(binding = 0) readonly buffer Src { float src[]; };
layout(push_constant) uniform Push { uint n; float x; } pc;

void main() {
    fcoopmatNV<32, gl_ScopeSubgroup, 16, 16> m;
    coopMatLoadNV(m, src, 0, 16, pc.n > 0u);
}
// upstream: accepts-invalid `NotConstant: colMajor` at `coopMatLoadNV\(`: SPIR-V needs a constant layout
