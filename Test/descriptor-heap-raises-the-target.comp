// args: -V
// expect: silent
// has: OpTypeBufferEXT StorageBuffer
// why: A heap needs SPIR-V 1.3, and a run-time index into one needs no further extension.
// upstream: refuses `required extension not requested` at `slots\[` with `descriptor_heap`: the specification allows any index into a heap
#version 450
#extension GL_EXT_descriptor_heap : require
layout(descriptor_heap) buffer Slot { uint value; } slots[];
void main() { slots[gl_LocalInvocationIndex].value = 1u; }
