// args: -V --target-env vulkan1.3
// upstream: refuses `^'(double|u?int64_t)' : coopmat invalid basic type` at `coopmat *< *(?:double|u?int64_t)\b`: the extension allows any numeric scalar
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
#pragma use_vulkan_memory_model
void main() {
  coopmat<double, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> m;
}
