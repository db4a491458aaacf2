// args: -V
// expect: silent
// has: OutputLineStrip
// has: OutputVertices 2
#version 460
#extension GL_NV_geometry_shader_passthrough : require
layout(lines) in;
layout(passthrough) in gl_PerVertex { vec4 gl_Position; } gl_in[];
layout(location = 0, passthrough) in vec2 uv[];
layout(location = 1) in Partly { layout(passthrough) vec3 normal; int layer; } partly[];
void main() { gl_Layer = partly[0].layer; }
