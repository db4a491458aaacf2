// args: -V --target-env vulkan1.3
// upstream: accepts `^NotAnInteger: (the number of|an index of the permutation).* bool$` at `(?:coop\w+|tensor\w+NV) *[<(].*\b(?:true|false)\b`: GLSL never converts a bool implicitly
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_NV_cooperative_matrix2 : require
#pragma use_vulkan_memory_model
void main() {
  coopmat<float, gl_ScopeSubgroup, true, 16, gl_MatrixUseAccumulator> m;
  tensorViewNV<2, false, true, 0> view;
}
