// args: -V --target-env vulkan1.3
// upstream: capability `^VulkanMemoryModel$` at `\A(?![\s\S]*use_vulkan_memory_model)[\s\S]*\bcoherent +(\w+) +\w+ *\(` with `buffer_reference.*\bbuffer +$1\b`: without the pragma it drops coherent from a result
// upstream: memory `^only (ours: .*(Vulkan|(Available|Visible) scope 5)|upstream: .*(GLSL450|PhysicalStorageBuffer: plain))$` at `\A(?![\s\S]*use_vulkan_memory_model)[\s\S]*\bcoherent +(\w+) +\w+ *\(` with `buffer_reference.*\bbuffer +$1\b`: without the pragma it drops coherent from a result
#version 460
#extension GL_EXT_buffer_reference : require
layout(buffer_reference) buffer Cell { int value; };
layout(push_constant) uniform Push { Cell cell; };
coherent Cell target() { return cell; }
void main() {
  target().value = 1;
}
