// args: -V
// expect: silent
#version 330
#extension GL_ARB_draw_instanced : require
#extension GL_ARB_vertex_attrib_64bit : require
#extension GL_ARB_gpu_shader_fp64 : require
#extension GL_EXT_draw_instanced : require
layout(location = 0) in dvec2 place;
void main() { gl_Position = vec4(place, gl_InstanceIndex, 1); }
