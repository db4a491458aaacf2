// args: -V --target-env vulkan1.3
// expect: silent
// why: Any read-only value may give the offset, also one behind a reference or a descriptor.
#version 460
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_descriptor_heap : require
#extension GL_EXT_structured_descriptor_heap : require
layout(buffer_reference) readonly buffer Directory { uint start; };
layout(push_constant) uniform Arguments { Directory directory; };
layout(buffer_type) uniform Frame { uint start; };
resourceheap Root { Frame frame; } root;
layout(heap_offset = directory.start) resourceheap First { uint value; } first;
layout(heap_offset = root.frame.start) resourceheap Second { uint value; } second;
layout(binding = 0) buffer Result { uint sum; };
void main() { sum = first.value + second.value; }
