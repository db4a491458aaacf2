// args: -V --target-env vulkan1.3
// upstream: memory `^only (ours: Op(Load|Store) of StorageBuffer .*: Nontemporal|upstream: Op(Load|Store) of StorageBuffer .*: plain)$` at `\A(?![\s\S]*use_vulkan_memory_model)[\s\S]*\bnontemporal +buffer\b`: SPIR-V has the hint in either memory model, and it drops it from GLSL450
#version 460
#extension GL_EXT_nontemporal_keyword : require
layout(binding = 0) nontemporal buffer Data { int n; };
void main() { n = 1; }
