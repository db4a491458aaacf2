// args: -V --target-env vulkan1.1
// expect: error
#version 450
#extension GL_AMD_shader_ballot : require
layout(binding = 0) buffer Data { float f; uvec4 pattern; };
void main() {
  swizzleInvocationsAMD(f, uvec4(0, 1, 2, 4));  // reports: ValueOutOfRange
  swizzleInvocationsMaskedAMD(f, uvec3(32, 0, 0));  // reports: ValueOutOfRange
  swizzleInvocationsAMD(f, pattern);  // reports: NotConstant
  min3(f, f, f);  // reports: NeedsExtension
}
