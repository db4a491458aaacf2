// args: -V --target-env vulkan1.3
// expect: silent
// has: (?s)4 OffsetIdEXT (%\d+)\n.*\1 = OpConstant %\d+ 416\n
// has: OpDecorate %\d+ Coherent
// lacks: OpConstantSizeOfEXT
// why: A descriptor is aligned to its size, and a function gets the indices that lead to one. The offsets are 0, 128, 384, 400 and 416.
// upstream: refuses `must be redeclared with a size` at `entries\[`: the last member of a heap block may have any length
#version 460
#extension GL_EXT_descriptor_heap : require
#extension GL_EXT_structured_descriptor_heap : require
layout(buffer_type) buffer Counter { uint hits; };
layout(heap_offset = 1024) resourceheap Heap {
  uint count;
  layout(descriptor_size = 128, r32ui) uimage2D images[2];
  bool is_on;
  layout(descriptor_size = 16) coherent Counter counter;
  uint entries[];
} heap;
layout(descriptor_heap, heap_offset = 4096, descriptor_stride = 64, r32ui) uniform uimage2D later[];

uint first_texel(uimage2D image) { return imageLoad(image, ivec2(0)).x; }
void main() {
  if (heap.is_on) heap.counter.hits = heap.entries[heap.count] + first_texel(heap.images[1]) + first_texel(later[2]);
}
