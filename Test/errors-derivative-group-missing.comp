// args: -V --target-env vulkan1.3
// expect: error
#version 450
#extension GL_KHR_compute_shader_derivatives : require  // reports: MissingDerivativeGroup
layout(local_size_x = 4) in;
void main() {}
