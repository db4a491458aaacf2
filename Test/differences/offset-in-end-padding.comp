// args: -V --target-env vulkan1.3
// upstream: accepts `^OverlappingMembers` at `\boffset *=`: the padding at the end of an array or struct belongs to it
#version 460
layout(binding = 0, std430) buffer B { vec3 a[1]; layout(offset = 12) float b; };
void main() {}
