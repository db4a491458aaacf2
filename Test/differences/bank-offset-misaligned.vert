// args: -V --target-env vulkan1.3
// upstream: accepts `^MisalignedOffset` at `\bmember_offset *=`: the offset of the block must suit its first member
#version 460
#extension GL_NV_push_constant_bank : require
layout(push_constant, member_offset = 2) uniform After { vec4 corner; };
void main() { gl_Position = corner; }
