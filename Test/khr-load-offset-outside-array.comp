// args: -V --target-env vulkan1.3
// expect: error 10
// why: The offset is a constant index past the end of the array.
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
layout(local_size_x = 32) in;
shared float s[256];
void main() {
    coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> m; coopMatLoad(m, s, 256, 16, gl_CooperativeMatrixLayoutRowMajor);
}
// upstream: accepts `IndexOutOfRange` at `coopMatLoad\(m, s, 256`: the offset is a constant index into the array
