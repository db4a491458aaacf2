// args: -V
// expect: silent
#version 330
#extension GL_ARB_tessellation_shader : require
layout(triangles) in;
void main() { gl_Position = vec4(gl_TessCoord, 1); }
