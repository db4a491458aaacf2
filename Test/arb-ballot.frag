// args: -V
// expect: silent
// has: OpCapability SubgroupBallotKHR
// has: BuiltIn SubgroupLtMask
#version 460
#extension GL_ARB_shader_ballot : require
#extension GL_ARB_gpu_shader_int64 : require
layout(location = 0) flat in uvec2 key;
layout(location = 0) out uvec4 numbers;
void main() {
  numbers.xy = unpackUint2x32(ballotARB(key == readFirstInvocationARB(key)) & gl_SubGroupLtMaskARB);
  numbers.zw = uvec2(gl_SubGroupInvocationARB, gl_SubGroupSizeARB);
}
