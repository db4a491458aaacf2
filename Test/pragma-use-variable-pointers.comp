// args: -V --target-env vulkan1.1
// expect: valid
// has: OpCapability VariablePointers$
// why: The pragma declares the capability.
#version 460
#pragma use_variable_pointers
layout(binding = 0) buffer Data { uint n; };
void main() { n = 1u; }
