// args: -V --target-env vulkan1.3
// expect: silent
// has: OpCapability PushConstantBanksNV
// upstream: writes-invalid `06674` at `uniform Second`: upstream leaves out the capability
// why: With the extension, several blocks may lie in the default bank.
#version 460
#extension GL_NV_push_constant_bank : require
layout(push_constant) uniform First { vec4 corner; };
layout(push_constant) uniform Second { layout(offset = 16) vec4 shift; };
void main() { gl_Position = corner + shift; }
