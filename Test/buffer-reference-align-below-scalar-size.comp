// args: -V --target-env vulkan1.3
// expect: error 7
// why: The stated alignment of a reference block must be at least the size of its largest scalar.
#version 460
#extension GL_EXT_buffer_reference : require
layout(local_size_x = 32) in;
layout(buffer_reference, buffer_reference_align = 2) buffer Counter { uint n; };
layout(push_constant) uniform Args { Counter counter; };
void main() { counter.n = 1u; }
// upstream: accepts-invalid `ReferenceUnderaligned` at `buffer_reference_align = 2`: Vulkan needs each access aligned to its scalars
