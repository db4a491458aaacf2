// args: -V --target-env vulkan1.3
// expect: warning 6
// lacks: DescriptorHeapEXT
#version 460
#extension GL_EXT_descriptor_heap : require
layout(descriptor_heap) buffer;  // reports: HeapAsDefault
buffer Slot { uint value; } slots[];  // reports: NeitherBoundNorInHeap
void main() { slots[1].value = 1; }
