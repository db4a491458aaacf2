// args: -V --target-env vulkan1.0
// expect: warning 9
// has: OpMemberDecorate %\d+ 0 Coherent
// why: On a member of a buffer, the qualifier has a meaning without the Vulkan memory model.
#version 460
#extension GL_EXT_buffer_reference : require
layout(buffer_reference) buffer Cell { uint value; };
layout(binding = 0) buffer List { coherent Cell head; };
void main() { head.value = 1; }
