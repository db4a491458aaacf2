// args: -V
// expect: silent
// has: OpCapability Float64
// why: GL_ARB_vertex_attrib_64bit builds on GL_ARB_gpu_shader_fp64, and so brings its types.
#version 330
#extension GL_ARB_vertex_attrib_64bit : require
layout(location = 0) in dvec2 place;
void main() { gl_Position = vec4(place, 0, 1); }
