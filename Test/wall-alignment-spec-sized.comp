// args: -V --target-env vulkan1.3 -Wall
// expect: valid
// why: With -Wall, the first load is misaligned for any real tile size.
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
layout(local_size_x = 32) in;
layout(binding = 0) buffer Data { float data[]; };
layout(constant_id = 0) const int X=16; layout(constant_id = 1) const int O=1;
void main() {
    coopmat<float, gl_ScopeSubgroup, X, X, gl_MatrixUseAccumulator> m; coopMatLoad(m,data,1,17,0);
    coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> n; coopMatLoad(n,data,O,16,0);
}
