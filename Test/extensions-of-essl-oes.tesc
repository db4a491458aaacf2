#version 310 es
// args: -V
// expect: silent
#extension GL_OES_tessellation_shader : require
#extension GL_OES_tessellation_point_size : require
#extension GL_OES_primitive_bounding_box : require
layout(vertices = 3) out;
void main() { gl_out[gl_InvocationID].gl_PointSize = gl_in[gl_InvocationID].gl_PointSize; }
