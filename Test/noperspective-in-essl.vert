#version 310 es
// args: -V
// expect: silent
// has: NoPerspective
#extension GL_NV_shader_noperspective_interpolation : require
layout(location = 0) noperspective out vec2 uv;
void main() { uv = vec2(1); }
