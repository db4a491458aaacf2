// args: -V --target-env vulkan1.0
// expect: error
// why: A parameter must not lose a qualifier, and SPIR-V 1.0 cannot make one access coherent.
#version 460
#extension GL_EXT_buffer_reference : require
layout(buffer_reference) buffer Cell { uint value; };
layout(push_constant) uniform Arguments { coherent Cell cell; };
void clear(Cell target) { target.value = 0; }
void main() {
  clear(cell);  // reports: DroppedMemoryQualifier
  cell.value = 1;  // reports: MemoryModelNeedsSpirv
}
