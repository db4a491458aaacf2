// args: -V --target-env vulkan1.3
// expect: silent
// has: OpConstantSizeOfEXT
// has: OpTensorWriteARM
#version 460
#extension GL_ARM_tensors : require
#extension GL_EXT_descriptor_heap : require
#extension GL_EXT_structured_descriptor_heap : require
layout(descriptor_heap) uniform tensorARM<float, 1> tensors[];
resourceheap Named { tensorARM<float, 1> result; } named;
void main() {
  float value;
  tensorReadARM(tensors[3], uint[](0), value);
  tensorWriteARM(named.result, uint[](0), value);
}
