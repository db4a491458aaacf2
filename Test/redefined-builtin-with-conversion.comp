// args: -V --target-env vulkan1.3
// expect: valid
#version 460
layout(local_size_x = 1) in;
layout(binding = 1) buffer O { int i; uint u; float f; vec4 v; } o;
float round(float x){return 2.0;}
void main() { o.f=round(o.i); }
// upstream: refuses `overloaded functions must have the same` at `^float round\(`: desktop GLSL lets a shader redefine a built-in function
