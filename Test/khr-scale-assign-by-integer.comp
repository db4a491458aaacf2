// args: -V --target-env vulkan1.3
// expect: valid
// has: OpConvertSToF
// has: OpMatrixTimesScalar
// why: An assignment converts its right side, so *= takes a factor that * does not.
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require

layout(local_size_x = 32) in;
layout(binding = 0) buffer Data { int n; float values[]; };

void main() {
    coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> m;
    coopMatLoad(m, values, 0, 16, gl_CooperativeMatrixLayoutRowMajor);
    m *= n;
    coopMatStore(m, values, 0, 16, gl_CooperativeMatrixLayoutRowMajor);
}
