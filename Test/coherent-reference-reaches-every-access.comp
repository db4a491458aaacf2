// args: -V --target-env vulkan1.1
// expect: valid
// has: OpMemoryModel PhysicalStorageBuffer64 Vulkan
// lacks: OpStore .* Aligned \d+\n
// why: Each store goes through a reference that is coherent by one declaration or another.
#version 460
#extension GL_EXT_buffer_reference2 : require
layout(buffer_reference) buffer Node;
layout(buffer_reference) buffer Node { uint value; Node next; coherent Node shared_next; };
layout(buffer_reference) buffer Word { uint bits; };
layout(push_constant) uniform Arguments { Node plain; coherent Node given; coherent Node several[2]; };
layout(binding = 0) uniform Table { coherent Node entry; };
coherent Node global;
coherent Node returned() { return plain; }
void store(coherent Node target);
void main() {
  coherent Node local = plain;
  global = plain;
  local.next.next.value = 1;
  global.value = 2;
  given.next.value = 3;
  several[gl_WorkGroupID.x].value = 4;
  entry.value = 5;
  plain.shared_next.next.value = 6;
  returned().next.value = 7;
  (local + 1).value = 8;
  local[2].value = 9;
  (gl_WorkGroupID.y == 0 ? plain : local).value = 10;
  (local = plain).value = 11;
  (0, local).value = 12;
  Word(local).bits = 13;
  store(plain);
}
void store(coherent Node target) { target.next.value = 14; }
// upstream: memory `OpLoad of Uniform DescriptorSet 0 Binding 0:` at `uniform Table \{ coherent Node`: the qualifier is about what the reference points at, and nothing writes a uniform block
// upstream: memory `^only upstream: OpStore of PhysicalStorageBuffer: plain$` at `\? plain : local\)\.value`: it loses the qualifier in ?: and other expressions
