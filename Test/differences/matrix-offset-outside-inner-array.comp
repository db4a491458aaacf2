// args: -V --target-env vulkan1.3
// upstream: accepts `^IndexOutOfRange` at `coopMat(?:Load|Store)\w* *\( *\w+ *,[^,]*\] *, *-? *\d+u? *,[^,]+,[^,]+\)`: the offset is a constant index into the array, also where that is an element of another
#version 460
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
shared float pair[2][256];
void main() {
  coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> m;
  coopMatLoad(m, pair[1], 256, 16, gl_CooperativeMatrixLayoutRowMajor);
}
