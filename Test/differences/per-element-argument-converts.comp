// args: -V --target-env vulkan1.3
// upstream: refuses `parameter types must match` at `coopMatPerElementNV *\(.*,.*,.*,`: a further argument converts as in any call
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_NV_cooperative_matrix2 : require
#pragma use_vulkan_memory_model
float add(const in uint row, const in uint column, const in float x, const in float y) { return x + y; }
void main() {
  coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> m;
  coopMatPerElementNV(m, m, add, 1);
}
