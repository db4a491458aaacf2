// args: -V --target-env vulkan1.3
// upstream: memory `^only (ours: memory model: GLSL450|upstream: memory model: Vulkan)$` at `\bvoid +(\w+) *\( *coherent\b` with `\A(?![\s\S]*use_vulkan_memory_model)(?![\s\S]*\b$1\b[\s\S]*\b$1\b)`: it switches the memory model for a function that is never called
#version 460
#extension GL_EXT_buffer_reference : require
layout(buffer_reference) buffer Cell { uint value; };
void publish(coherent Cell target) { target.value = 1; }
void main() {}
