// args: -V --target-env vulkan1.3
// expect: valid
// lacks: CooperativeMatrixConversionsNV
// lacks: SPV_NV_cooperative_matrix2
// why: Any array type can be used as a constructor that takes one argument per element, and arrays of matrices are no exception.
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
    coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> both[2] = coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator>[2](p, q);
    coopMatStore(both[gl_WorkGroupID.x & 1u], f, 512, 16, gl_CooperativeMatrixLayoutRowMajor);
}
// upstream: refuses `'constructor' : wrong number of arguments` at `>\[2\]\(`: it takes the constructor of an array for that of one matrix
