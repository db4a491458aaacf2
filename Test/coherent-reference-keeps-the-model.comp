// args: -V --target-env vulkan1.0
// expect: valid
// has: OpMemoryModel PhysicalStorageBuffer64 GLSL450
// has: OpMemberDecorate %\d+ 0 Coherent
// has: OpLoad .* Volatile\|Aligned
// why: A coherent block has a decoration, a volatile access an operand, and a function that is not called needs nothing.
// upstream: writes-invalid `vulkan_memory_model extension requires SPIR-V version 1.3` at `void unused\(coherent`: it switches the memory model for a function that is never called
#version 460
#extension GL_EXT_buffer_reference : require
layout(buffer_reference) coherent buffer Counter { uint count; };
layout(buffer_reference) buffer Cell { uint value; };
layout(push_constant) uniform Arguments { Counter counter; Cell cell; };
void unused(coherent Cell target) { target.value = 1; }
void main() {
  volatile Cell watched = cell;
  counter.count = watched.value;
}
