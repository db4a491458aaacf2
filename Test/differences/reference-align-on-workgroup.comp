// args: -V --target-env vulkan1.3
// upstream: accepts `^QualifierNotAllowed: 'buffer_reference_align' cannot qualify the workgroup` at `\bbuffer_reference_align *=[^)]*\) *in *;`: the layout is for a buffer reference; it ignores it
#version 460
#extension GL_EXT_buffer_reference : require
layout(buffer_reference_align = 32) in;
void main() {}
