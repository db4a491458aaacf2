// args: -V --target-env vulkan1.3 -fpermissive
// expect: warning 7
// has: ArrayStride 4
#version 460
layout(binding = 1) buffer Out { float result; };
layout(std430) uniform;
layout(binding = 0) uniform Weights { float weights[4]; };
void main() { result = weights[1]; }
