// args: -V --target-env vulkan1.3
// upstream: refuses `type parameter must be a non-negative integer` at `\b([A-Z]\w*)\b` with `constant_id[^;]* (\w+) *= *(?:-|4294967295u)[\s\S]*#define +$1 +coopmat *<.*\b\1\b`: a pipeline can replace the default, also of a size in a macro
#version 460
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
layout(constant_id = 0) const int ROWS = -1;
#define Tile coopmat<float, gl_ScopeSubgroup, ROWS, 16, gl_MatrixUseAccumulator>
void main() {
  Tile m;
}
