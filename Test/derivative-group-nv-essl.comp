#version 320 es
// args: -V
// expect: silent
// has: OpExtension "SPV_NV_compute_shader_derivatives"
// has: OpDPdyFine
// lacks: SPV_KHR_compute_shader_derivatives
#extension GL_NV_compute_shader_derivatives : require
layout(local_size_x = 1, local_size_y = 2, local_size_z = 2, derivative_group_linearNV) in;
layout(binding = 0) buffer Result { float slope; };
void main() { slope = dFdyFine(float(gl_LocalInvocationIndex)); }
