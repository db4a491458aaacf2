#version 310 es
// args: -V
// expect: error
// upstream: accepts-invalid `^OpenGlOnly` at `gl_SecondaryFragColorEXT`: SPIR-V has no such built-in
#extension GL_EXT_blend_func_extended : require
void main() {
  gl_SecondaryFragColorEXT = vec4(1);  // reports: OpenGlOnly
}
