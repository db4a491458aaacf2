// args: -V --target-env vulkan1.3
// upstream: accepts `^BadMatrixComponent: .* not '(\w*vec|mat)\d'$` at `\b([A-Z]\w*) *\( *(?:\w*vec|mat)\d *[,)]` with `#define +$1\((\w+)\b.*coopmat *< *\1\b`: a component is a scalar, also where it is the argument of a macro
#version 460
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#define Tile(T) coopmat<T, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator>
void main() {
  Tile(vec2) m;
}
