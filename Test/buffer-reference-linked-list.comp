// args: -V --target-env vulkan1.2
// expect: valid
// has: OpMemoryModel PhysicalStorageBuffer64 GLSL450
// has: OpTypeForwardPointer %\d+ PhysicalStorageBuffer
// has: OpLoad .* Aligned 8$
// has: OpStore .* Aligned 32$
// has: AliasedPointer
// has: RestrictPointer
// lacks: OpExtension "SPV_\w+_physical_storage_buffer"
// why: An access is aligned to what divides both buffer_reference_align and its offset. SPIR-V 1.5 has references built in.
#version 460
#extension GL_EXT_buffer_reference : require
layout(buffer_reference) buffer Node;
layout(buffer_reference, buffer_reference_align = 32) buffer Node { int value; Node next; };
layout(push_constant) uniform Args { Node head; int count; };
void main() {
  Node node = head;
  for (int i = 0; i < count; ++i) node = node.next;
  restrict Node last;
  last = node;
  last.value = count;
}
