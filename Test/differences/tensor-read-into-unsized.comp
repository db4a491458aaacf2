// args: -V --target-env vulkan1.3
// upstream: accepts `^BadMatrixArgument: argument 3 of tensorReadARM .* but it is \w+\[\]$` at `tensorReadARM *\(`: the length of the array says how many elements are read
#version 460
#extension GL_ARM_tensors : require
layout(binding = 0) uniform tensorARM<int, 1> source;
void main() {
  int run[];
  tensorReadARM(source, uint[](0), run);
}
