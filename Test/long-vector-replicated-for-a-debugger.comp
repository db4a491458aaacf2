// args: -V -gV --target-env vulkan1.3
// expect: silent
// has: OpSpecConstantCompositeReplicateEXT
// why: The record of a global cannot name a replicated constant.
// upstream: refuses `global const initializers must be constant` at `const vector<float, N>`: it makes no specialization constant of a long vector
#version 460
#extension GL_EXT_long_vector : require
layout(constant_id = 0) const uint N = 6;
layout(constant_id = 1) const float kFill = 2;
const vector<float, N> kFilled = vector<float, N>(kFill);
layout(binding = 0) buffer Data { float result; int index; };
void main() { result = kFilled[index]; }
