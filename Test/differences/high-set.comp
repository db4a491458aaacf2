// args: -V --target-env vulkan1.3
// upstream: refuses `set is too large` at `\bset *=`: Vulkan leaves the limit to the device
#version 460
layout(set = 63, binding = 0) buffer Far { int far; };
void main() {}
