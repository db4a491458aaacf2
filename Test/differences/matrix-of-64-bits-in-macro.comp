// args: -V --target-env vulkan1.3
// upstream: refuses `^'(double|u?int64_t)' : coopmat invalid basic type` at `\b([A-Z]\w*)\b` with `#define +$1 +coopmat *< *(?:double|u?int64_t)\b`: the extension allows any numeric scalar, in a macro too
#version 460
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#define Tile coopmat<double, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator>
void main() {
  Tile m;
}
