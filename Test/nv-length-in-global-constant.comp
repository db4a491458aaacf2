// args: -V --target-env vulkan1.3
// expect: valid
// has: OpSpecConstantOp %\d+ CooperativeMatrixLengthNV
// why: The length of an NV matrix with specialized rows may take part in a global constant expression.
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_NV_cooperative_matrix : require

layout(local_size_x = 32) in;
layout(binding = 1) writeonly buffer Dst { float dst[]; };
layout(push_constant) uniform Push { uint n; float x; } pc;

layout(constant_id = 0) const int ROWS = 16;
fcoopmatNV<32, gl_ScopeSubgroup, ROWS, 16> m;
const int TWICE = m.length() * 2;
shared float scratch[TWICE];

void main() {
    scratch[pc.n] = pc.x;
    dst[0] = scratch[1];
}
// upstream: refuses `initializers must be constant` at `m\.length\(\)`: the extension makes the length a specialization constant
