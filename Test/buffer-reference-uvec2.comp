// args: -V --target-env vulkan1.2
// expect: valid
// has: OpBitcast
// lacks: OpCapability Int64
// why: A reference converts to and from uvec2 on devices without 64-bit integers.
#version 460
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_buffer_reference_uvec2 : require
layout(buffer_reference) buffer Cell { uvec2 own_address; };
layout(push_constant) uniform Args { uvec2 address; };
void main() {
  Cell cell = Cell(address);
  cell.own_address = uvec2(cell);
}
