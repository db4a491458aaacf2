// args: -V
// expect: error
// upstream: accepts `^PassedThrough` at `gl_Position`: the output is not available to the shader, and an input has a value for each vertex
#version 460
#extension GL_NV_geometry_shader_passthrough : require
layout(triangles) in;
layout(passthrough) in gl_PerVertex { vec4 gl_Position; };  // reports: PassedThrough
void main() { gl_Layer = int(gl_Position.z); }
