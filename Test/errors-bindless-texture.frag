// args: -V
// expect: error
// says: only in OpenGL
#version 450
#extension GL_ARB_bindless_texture : enable  // reports: OpenGlOnly
void main() {}
