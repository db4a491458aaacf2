#version 310 es
// args: -V
// expect: silent
#extension GL_OES_gpu_shader5 : require
#extension GL_OES_sample_variables : require
#extension GL_OES_shader_io_blocks : require
#extension GL_OES_shader_multisample_interpolation : require
#extension GL_OES_standard_derivatives : require
#extension GL_OES_texture_3D : require
#extension GL_OES_texture_buffer : require
#extension GL_OES_texture_cube_map_array : require
#extension GL_OES_texture_storage_multisample_2d_array : require
#extension GL_OES_EGL_image_external : require
#extension GL_KHR_blend_equation_advanced : require
precision highp float;
layout(binding = 0) uniform highp samplerBuffer table;
layout(binding = 1) uniform highp samplerCubeArray cubes;
layout(location = 0) in Surface { vec4 direction; };
layout(location = 0) out vec4 colour;
layout(binding = 2) uniform highp sampler2DMSArray layers;
layout(blend_support_multiply) out;
void main() {
  colour = fma(texelFetch(table, 1), texture(cubes, interpolateAtSample(direction, 1)), texelFetch(layers, ivec3(0), gl_SampleID));
}
