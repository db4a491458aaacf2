// args: -V --target-env vulkan1.3
// expect: error 6
#version 460
#extension GL_EXT_descriptor_heap : require
#extension GL_EXT_structured_descriptor_heap : require
layout(buffer_type) buffer Named { uint a; } instance;  // reports: BufferTypeInstance
layout(buffer_type) uniform Constants { uint b; };
uint changing;
layout(heap_offset = changing) resourceheap Moving { uint c; } moving;  // reports: UnsteadyHeapOffset
layout(buffer_type) buffer Counter { uint count; };
resourceheap Root { Counter counter; } root;
layout(heap_offset = root.counter.count) resourceheap Counted { uint c; } counted;  // reports: UnsteadyHeapOffset
layout(heap_offset = -4) resourceheap Before { uint c; } before;  // reports: ExtentOutOfRange
resourceheap Several { uint d; } several[2];  // reports: BlockArrayNotAllowed
resourceheap Resources { sampler stray; } resources;  // reports: TypeNotStorable
samplerheap Samplers { texture2D stray; } samplers;  // reports: TypeNotStorable
layout(binding = 0) resourceheap Bound { uint e; } bound;  // reports: QualifierNotAllowed
resourceheap Heap { uint count; Constants constants; } heap;
Constants loose;  // reports: OpaqueVariable
void main() {
  heap.count = 1;  // reports: NotWritable
  heap.constants.b = 1;  // reports: NotWritable
  heap.constants == heap.constants;  // reports: WholeUseOfUnsized WholeUseOfUnsized
}
