// args: -V --target-env vulkan1.3
// expect: valid
// has: OpCooperativeMatrixStoreKHR
// why: An array of matrices may be built by an array constructor or an initializer list.
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require

layout(local_size_x = 32) in;
layout(binding = 0) readonly buffer Src { float src[]; };
layout(binding = 1) writeonly buffer Dst { float dst[]; };
layout(push_constant) uniform Push { uint n; float x; } pc;

void main() {
    coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> m;
    coopMatLoad(m, src, 0, 16, gl_CooperativeMatrixLayoutRowMajor);
    coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> listed[2] = {m, -m};
    coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> built[2] = coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator>[2](listed[1], listed[0]);
    coopMatStore(built[pc.n], dst, 0, 16, gl_CooperativeMatrixLayoutRowMajor);
}
// upstream: refuses `'constructor' : wrong number of arguments` at `>\[2\]\(`: it takes the constructor of an array for that of one matrix
