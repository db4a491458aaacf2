// args: -V --target-env vulkan1.3
// upstream: refuses `^'gl_Scope\w+' : required extension not requested` at `\b([A-Z]\w*)\b` with `#extension +GL_\w+_cooperative_matrix[\s\S]*#define +$1\b.*coopmat.*\bgl_Scope`: no matrix type can be written without a scope, in a macro either
#version 460
#extension GL_KHR_cooperative_matrix : require
#define Tile(T) coopmat<T, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator>
void main() {
  Tile(float) m;
}
