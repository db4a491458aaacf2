// args: -V --target-env vulkan1.0 --aml
// expect: warning 6
#version 140
invariant gl_FragDepth;
float fade;
varying vec4 tint;  // reports: DeprecatedQualifier
void main() { gl_FragColor = tint; }  // reports: DeprecatedFragColor
