// args: -V --target-env vulkan1.1
// expect: valid
// has: OpExtension "SPV_(KHR|EXT)_physical_storage_buffer"
// has: OpConvertPtrToU
// has: OpConvertUToPtr
// has: OpConstant %\d+ 32$
// why: A reference steps by the size of its block, 20 bytes, rounded up to buffer_reference_align.
#version 460
#extension GL_EXT_buffer_reference2 : require
#extension GL_EXT_shader_explicit_arithmetic_types_int64 : require
layout(buffer_reference, buffer_reference_align = 16) buffer Item { vec4 position; int steps; };
layout(push_constant) uniform Args { uint64_t address; int n; };
void main() {
  Item first = Item(address);
  Item last = first + n;
  first[n].steps = int(last - first);
}
