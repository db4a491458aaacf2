// args: -V --target-env vulkan1.3
// expect: error
#version 450
#extension GL_KHR_compute_shader_derivatives : require
layout(derivative_group_quadsKHR) in;  // reports: DerivativeGroupSize
layout(local_size_x_id = 0, local_size_y = 3) in;
void main() {}
