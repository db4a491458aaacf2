// args: -V --target-env vulkan1.3
// upstream: memory `^only (ours: (\w+ of )?StorageBuffer .*: Coherent|upstream: (\w+ of )?StorageBuffer .*: plain)$` at `\A(?![\s\S]*use_vulkan_memory_model)[\s\S]*\b(?:subgroup|workgroup|queuefamily|device)coherent +buffer\b`: without the Vulkan memory model it drops the qualifier, and Coherent is the nearest that GLSL450 has
#version 460
#extension GL_KHR_memory_scope_semantics : require
layout(binding = 0) workgroupcoherent buffer Data { int n; };
void main() { n = 1; }
