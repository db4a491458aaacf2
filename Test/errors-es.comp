#version 310 es
// args: -V
// expect: error
layout(binding = 0, rgba8) uniform highp image2D both;  // reports: EsImageAccess
layout(binding = 1) uniform sampler3D volume;  // reports: NoDefaultPrecision
layout(binding = 2) buffer Data { int early[]; int late; };  // reports: UnsizedMemberNotLast
layout(binding = 3) uniform highp samplerBuffer texels;  // reports: NeedsVersion
layout(binding = 4, rg32f) readonly uniform highp image2D pairs;  // reports: NotInEs
float sin(int x) { return 0.0; }  // reports: EsBuiltinOverload
void main() {
  float x = 1;  // reports: TypeMismatch
}
