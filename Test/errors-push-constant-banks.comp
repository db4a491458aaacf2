// args: -V --target-env vulkan1.3
// expect: error
#version 460
#extension GL_NV_push_constant_bank : require
layout(binding = 0, bank = 1) uniform Bound { int a; };  // reports: QualifierNotAllowed
layout(push_constant, bank = 15) uniform Far { int b; };  // reports: ValueOutOfRange
layout(push_constant, member_offset = 8) uniform Askew { vec4 c; };  // reports: MisalignedOffset
void main() {}
