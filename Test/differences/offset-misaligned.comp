// args: -V --target-env vulkan1.3
// upstream: accepts `^MisalignedOffset` at `\boffset *=`: GLSL needs a multiple of the alignment; it rounds up if the block states no packing
#version 460
layout(binding = 0) buffer B { layout(offset = 4) vec2 v; };
void main() {}
