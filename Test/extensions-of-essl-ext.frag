#version 310 es
// args: -V
// expect: silent
#extension GL_EXT_gpu_shader5 : require
#extension GL_EXT_shader_io_blocks : require
#extension GL_EXT_texture_buffer : require
#extension GL_EXT_texture_cube_map_array : require
#extension GL_EXT_conservative_depth : require
#extension GL_EXT_blend_func_extended : require
#extension GL_EXT_shader_implicit_conversions : require
#extension GL_EXT_shader_integer_mix : require
#extension GL_EXT_shader_non_constant_global_initializers : require
#extension GL_EXT_optional_input_attachment_index : require
#extension GL_EXT_YUV_target : require
precision highp float;
layout(binding = 0) uniform highp samplerBuffer table;
layout(binding = 1) uniform highp samplerCubeArray cubes;
layout(location = 0) in Surface { vec4 direction; };
layout(location = 0) out vec4 colour;
layout(location = 0, index = 1) out vec4 factor;
layout(binding = 2) uniform highp subpassInput earlier;
layout(depth_greater) out float gl_FragDepth;
vec4 first = texelFetch(table, mix(1, 2, direction.x > 0.0));
void main() {
  colour = fma(first, texture(cubes, direction), subpassLoad(earlier));
  factor = colour * gl_MaxDualSourceDrawBuffersEXT;
  gl_FragDepth = 1.0;
}
