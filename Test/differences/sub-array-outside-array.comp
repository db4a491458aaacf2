// args: -V --target-env vulkan1.3
// upstream: accepts `^SubArrayOutside` at `extractSubArrayQCOM *\(`: the elements must lie within the source
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_QCOM_cooperative_matrix_conversion : require
#pragma use_vulkan_memory_model
void main() {
  float all[8];
  extractSubArrayQCOM(all, 1, all);
}
