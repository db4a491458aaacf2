// args: -V --target-env vulkan1.3
// upstream: accepts `^BadTensorOperands: .* they do not announce this argument$` at `tensorReadARM *\(`: an out-of-bounds value needs its bit in the operands; it ignores the value
#version 460
#extension GL_ARM_tensors : require
layout(binding = 0) uniform tensorARM<int, 1> source;
void main() {
  int value;
  tensorReadARM(source, uint[](0), value, gl_TensorOperandsNonTemporalARM, -1);
}
