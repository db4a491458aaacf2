// args: -V
// expect: silent
// has: RelaxedPrecision
#version 450
#extension GL_3DL_array_objects : require
#extension GL_ARB_shader_atomic_counter_ops : require
#extension GL_NV_desktop_lowp_mediump : require
layout(binding = 0) buffer Result { mediump float value; };
void main() { value *= 2.0; }
