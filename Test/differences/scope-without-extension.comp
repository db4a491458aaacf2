// args: -V --target-env vulkan1.3
// upstream: refuses `^'gl_Scope\w+' : required extension not requested` at `\bgl_Scope` with `#extension +GL_\w+_cooperative_matrix`: no matrix type can be written without a scope
#version 460
#extension GL_KHR_cooperative_matrix : require
void main() {
  coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> m;
}
