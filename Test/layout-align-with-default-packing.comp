// args: -V
// expect: valid
// has: 1 Offset 64$
// why: For Vulkan a buffer block is std430 without saying so, and align applies to it.
#version 460
layout(binding = 0) buffer Data { float a; layout(align = 64) float b; };
void main() { a = b; }
// upstream: interface `Offset 0 Float\(32\) Offset (4|64)\)` at `\balign *=`: it ignores align unless the block itself says std140 or std430
