// args: -V
// expect: valid
#version 460
#extension GL_EXT_no_such_thing : enable  // reports: UnknownExtension
#extension GL_EXT_control_flow_attributes : enable
#extension GL_EXT_shader_explicit_arithmetic_types_int64 : warn
#define ONE+1  // reports: NoSpaceAfterMacroName
#undef __FILE__  // reports: BuiltInMacroChanged
layout(binding = 0) buffer Data { int64_t wide; int n; };  // reports: WarnedExtensionUsed
void main() {
  [[unroll]] if (n > 0) n = 1;  // reports: IgnoredAttribute
}
