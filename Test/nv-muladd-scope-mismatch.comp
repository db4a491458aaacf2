// args: -V --target-env vulkan1.3
// expect: error 16
// says: subgroup
// says: workgroup
// why: All three operands of a multiply-add must have one scope.
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_NV_cooperative_matrix : require
#extension GL_EXT_shader_explicit_arithmetic_types_float16 : require

layout(local_size_x = 32) in;

void main() {
    fcoopmatNV<16, gl_ScopeSubgroup, 16, 16> a, b;
    fcoopmatNV<32, gl_ScopeWorkgroup, 16, 16> c;
    c = coopMatMulAddNV(a, b, c);
}
// upstream: accepts-invalid `MulAddScopes` at `coopMatMulAddNV\(`: SPIR-V needs one scope
