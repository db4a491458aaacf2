// args: -V --target-env vulkan1.3
// upstream: accepts `^IndexOutOfRange` at `coopMat(?:Load|Store)\w* *\([^[]*, *-? *\d+u? *,[^,]+,[^,]+\)`: the offset is a constant index into the array
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
#pragma use_vulkan_memory_model
shared float tile[256];
void main() {
  coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> m;
  coopMatLoad(m, tile, 256, 16, gl_CooperativeMatrixLayoutRowMajor);
}
