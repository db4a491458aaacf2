// args: -V --target-env vulkan1.3
// upstream: accepts `^ReferenceUnderaligned` at `buffer_reference_align`: Vulkan needs each scalar aligned; its module is valid only while that member is not accessed
#version 460
#extension GL_EXT_buffer_reference : require
layout(buffer_reference, buffer_reference_align = 4) buffer R { int i; double d; };
void main() {}
