// args: -V --target-env vulkan1.3
// upstream: writes-invalid `VulkanMemoryModel capability must also be declared` at `\A(?![\s\S]*#pragma +use_vulkan_memory_model)[\s\S]*\bcoopmat *<`: matrices need the Vulkan memory model, also where no variable holds one
#version 460
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_cooperative_matrix : require
layout(binding = 0) buffer Data { int n; float data[]; };
void main() {
  coopMatStore(coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator>(1), data, 0, 16, gl_CooperativeMatrixLayoutRowMajor);
}
