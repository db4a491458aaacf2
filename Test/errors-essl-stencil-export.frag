#version 310 es
// args: -V
// expect: error
// says: #extension GL_ARB_shader_stencil_export
void main() { gl_FragStencilRefARB = 1; }  // reports: NeedsExtension
