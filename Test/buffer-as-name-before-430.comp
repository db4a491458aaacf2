// args: -V --target-env vulkan1.3
// expect: valid
#version 420
#extension GL_ARB_compute_shader : require
layout(local_size_x = 1) in;
void main() { int buffer=1; }
