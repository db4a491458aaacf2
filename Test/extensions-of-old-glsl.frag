// args: -V
// expect: silent
#version 330
#extension GL_ARB_derivative_control : require
#extension GL_ARB_enhanced_layouts : require
#extension GL_ARB_explicit_attrib_location : require
#extension GL_ARB_explicit_uniform_location : require
#extension GL_ARB_fragment_coord_conventions : require
#extension GL_ARB_gpu_shader5 : require
#extension GL_ARB_gpu_shader_fp64 : require
#extension GL_ARB_sample_shading : require
#extension GL_ARB_separate_shader_objects : require
#extension GL_ARB_shader_atomic_counters : require
#extension GL_ARB_shader_bit_encoding : require
#extension GL_ARB_shader_image_load_store : require
#extension GL_ARB_shader_image_size : require
#extension GL_ARB_shader_storage_buffer_object : require
#extension GL_ARB_shader_texture_image_samples : require
#extension GL_ARB_shader_texture_lod : require
#extension GL_ARB_shading_language_420pack : require
#extension GL_ARB_shading_language_include : require
#extension GL_ARB_shading_language_packing : require
#extension GL_ARB_texture_cube_map_array : require
#extension GL_ARB_texture_gather : require
#extension GL_ARB_texture_multisample : require
#extension GL_ARB_texture_query_lod : require
#extension GL_ARB_texture_rectangle : require
#extension GL_ARB_uniform_buffer_object : require
#extension GL_EXT_texture_array : require
layout(binding = 0) uniform sampler2D picture;
layout(binding = 1) uniform samplerCubeArray cubes;
layout(binding = 2) uniform sampler2DMS samples;
layout(binding = 3, r32ui) uniform uimage2D counts;
layout(binding = 4) buffer Sums { double sum; };
layout(location = 0, component = 2) in vec2 uv;
layout(location = 0) out vec4 colour;
void main() {
  colour = textureGather(picture, uv, 1) + texture(cubes, uv.xyxy) + texelFetch(samples, ivec2(0), gl_SampleID);
  colour.xy += textureQueryLOD(picture, uv) + uv;
  imageAtomicAdd(counts, ivec2(0), packHalf2x16(uv) + floatBitsToUint(uv.x));
  sum *= 0.5lf;
}
