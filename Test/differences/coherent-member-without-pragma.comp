// args: -V --target-env vulkan1.3
// upstream: capability `^VulkanMemoryModel$` at `\A(?![\s\S]*use_vulkan_memory_model)[\s\S]*\b(?:uniform|buffer) +\w+ *\{[^}]*coherent +(\w+) ` with `buffer_reference[^{;]*buffer +$1\b`: without the pragma, it drops the qualifier of a member that is a reference
// upstream: memory `^only (ours: .*(Vulkan|(Available|Visible) scope 5|member \d+: plain)|upstream: .*(GLSL450|: Coherent|PhysicalStorageBuffer: plain))$` at `\A(?![\s\S]*use_vulkan_memory_model)[\s\S]*\b(?:uniform|buffer) +\w+ *\{[^}]*coherent +(\w+) ` with `buffer_reference[^{;]*buffer +$1\b`: without the pragma, it keeps GLSL's memory model, which marks the member and not what it points to
#version 460
#extension GL_EXT_buffer_reference : require
layout(buffer_reference) buffer Cell { uint value; };
layout(binding = 0) buffer List { coherent Cell head; };
void main() { head.value = 1; }
