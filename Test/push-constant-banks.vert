// args: -V --target-env vulkan1.3
// expect: silent
// has: OpDecorate %\d+ BankNV 2
// has: OpDecorate %\d+ MemberOffsetNV 64
#version 460
#extension GL_NV_push_constant_bank : require
layout(push_constant) uniform Plain { mat4 turn; };
layout(push_constant, member_offset = 64) uniform After { vec4 corner; };
layout(push_constant, bank = 2) uniform Other { vec4 shift; };
void main() { gl_Position = turn * corner + shift; }
