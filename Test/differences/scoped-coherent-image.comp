// args: -V --target-env vulkan1.3
// upstream: memory `^only (ours: .*UniformConstant.*: Coherent|upstream: .*UniformConstant.*: plain)$` at `\A(?![\s\S]*use_vulkan_memory_model)[\s\S]*\b(?:subgroup|workgroup|queuefamily|device)coherent\b[^;]*image`: without the Vulkan memory model it drops the qualifier, and Coherent is the nearest that GLSL450 has
#version 460
#extension GL_KHR_memory_scope_semantics : require
layout(binding = 0) buffer Data { int n; float data[]; };
layout(binding = 1, r32f) uniform workgroupcoherent image2D picture;
void main() {
  data[0] = imageLoad(picture, ivec2(0)).x;
}
