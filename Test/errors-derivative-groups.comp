// args: -V --target-env vulkan1.3
// expect: error
#version 450
#extension GL_KHR_compute_shader_derivatives : require
layout(local_size_x = 2, local_size_y = 2) in;
layout(derivative_group_quadsKHR, derivative_group_linearKHR) in;  // reports: LayoutChanged
void main() {}
