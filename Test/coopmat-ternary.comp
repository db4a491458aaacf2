// args: -V --target-env vulkan1.3
// expect: valid
// has: OpCooperativeMatrixStoreKHR
// why: The selection operator takes two operands of any one non-opaque type, which includes a matrix type.
#version 460
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
layout(local_size_x = 32) in;
layout(binding = 1) buffer Floats { float f[]; };
void main() {
    coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> p, q;
    coopMatLoad(p, f, 0, 16, gl_CooperativeMatrixLayoutRowMajor);
    coopMatLoad(q, f, 256, 16, gl_CooperativeMatrixLayoutRowMajor);
    coopMatStore(gl_WorkGroupID.x == 0u ? p : q, f, 512, 16, gl_CooperativeMatrixLayoutRowMajor);
}
// upstream: writes-invalid `Result Type: Select` at `\? \w+ : \w+`: OpSelect does not take matrices
