// args: -V --target-env vulkan1.3
// upstream: refuses `^'coopMat(Load|Store|ReduceNV)' : no matching overloaded` at `(?|\b(\d+u) *(?:, *\w+ *)?|(\w+) *)\) *;` with `(?=\d+u)\b$1|const +uint\b[^;]*\b$1 *=`: a constant layout or mask may be unsigned
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
#pragma use_vulkan_memory_model
layout(binding = 0) buffer Data { int n; float data[]; };
void main() {
  coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> m;
  coopMatLoad(m, data, 0, 16, 1u);
}
