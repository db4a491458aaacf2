// args: -V --target-env vulkan1.3
// upstream: accepts `^BadMatrixConversion: .*, (?!gl_)[A-Za-z_]\w*, .* cannot be converted` at `coopmat\w* *<[^>]*> *\(` with `constant_id`: a conversion keeps the shape, and a pipeline sets each constant alone
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
#pragma use_vulkan_memory_model
layout(constant_id = 0) const int X = 16;
layout(constant_id = 1) const int Y = 16;
void main() {
  coopmat<float, gl_ScopeSubgroup, X, 16, gl_MatrixUseAccumulator> from;
  coopmat<float, gl_ScopeSubgroup, Y, 16, gl_MatrixUseAccumulator> to = coopmat<float, gl_ScopeSubgroup, Y, 16, gl_MatrixUseAccumulator>(from);
}
