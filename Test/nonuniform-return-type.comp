// args: -V --target-env vulkan1.3
// expect: valid
// has: OpDecorate %\d+ NonUniform
#version 460
#extension GL_EXT_nonuniform_qualifier : require
layout(local_size_x = 1) in;
layout(binding = 1) buffer O { int i; uint u; float f; vec4 v; } o;
layout(binding=0) buffer B{int a;} b[]; nonuniformEXT int f(){return o.i;}
void main() { o.i=b[f()].a; }
