// args: -V --target-env vulkan1.3
// upstream: accepts `^ExtentOutOfRange: the number of (rows|columns) .* is 0$` at `\b(\w?coopmat\w*|[A-Z]\w*)\b` with `(?=\b$1\b).*coopmat\w* *<`: no device has an empty matrix
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
#pragma use_vulkan_memory_model
void main() {
  coopmat<float, gl_ScopeSubgroup, 0, 16, gl_MatrixUseAccumulator> a;
  coopmat<float, gl_ScopeSubgroup, 16, 0, gl_MatrixUseAccumulator> b;
}
