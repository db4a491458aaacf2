// args: -V --target-env vulkan1.3
// upstream: refuses `coopmat invalid matrix Use` at `, *(\w+) *>` with `constant_id[^;]*\b$1\b`: a pipeline can replace the default
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
#pragma use_vulkan_memory_model
layout(constant_id = 0) const int USE = 7;
void main() {
  coopmat<float, gl_ScopeSubgroup, 16, 16, USE> m;
}
