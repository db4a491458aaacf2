// args: -V --target-env vulkan1.3
// upstream: memory `^only (ours: .*PhysicalStorageBuffer: Volatile|upstream: .*PhysicalStorageBuffer: plain)$` at `\A(?![\s\S]*use_vulkan_memory_model)[\s\S]*buffer_reference[\s\S]*\bvolatile\b`: without the Vulkan memory model it drops volatile from a reference
#version 460
#extension GL_EXT_buffer_reference : require
layout(buffer_reference) buffer Cell { int value; };
layout(push_constant) uniform Push { Cell cell; };
void main() {
  volatile Cell watched = cell;
  watched.value = 1;
}
