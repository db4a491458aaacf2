#pragma once

#include <array>
#include <cstdint>

namespace glslang_ext {

/// The limits of the device that a shader is meant for. Each is the value of the built-in constant of the same words,
/// so `max_draw_buffers` is `gl_MaxDrawBuffers`. The defaults are those of upstream glslang.
struct ResourceLimits {
  std::array<int32_t, 3> max_compute_work_group_count{65535, 65535, 65535};
  std::array<int32_t, 3> max_compute_work_group_size{1024, 1024, 64};
  int32_t max_compute_uniform_components = 1024;
  int32_t max_compute_texture_image_units = 16;
  int32_t max_compute_image_uniforms = 8;
  int32_t max_compute_atomic_counters = 8;
  int32_t max_compute_atomic_counter_buffers = 1;
  int32_t max_atomic_counter_bindings = 1;
  int32_t max_atomic_counter_buffer_size = 16384;
  int32_t max_clip_distances = 8;
  int32_t max_combined_atomic_counter_buffers = 1;
  int32_t max_combined_atomic_counters = 8;
  int32_t max_combined_clip_and_cull_distances = 8;
  int32_t max_combined_image_uniforms = 8;
  int32_t max_combined_image_units_and_fragment_outputs = 8;
  int32_t max_combined_shader_output_resources = 8;
  int32_t max_combined_texture_image_units = 80;
  int32_t max_cull_distances = 8;
  int32_t max_draw_buffers = 32;
  int32_t max_fragment_atomic_counter_buffers = 1;
  int32_t max_fragment_atomic_counters = 8;
  int32_t max_fragment_image_uniforms = 8;
  int32_t max_fragment_input_components = 128;
  int32_t max_fragment_input_vectors = 15;
  int32_t max_fragment_uniform_components = 4096;
  int32_t max_fragment_uniform_vectors = 16;
  int32_t max_geometry_atomic_counter_buffers = 0;
  int32_t max_geometry_atomic_counters = 0;
  int32_t max_geometry_image_uniforms = 0;
  int32_t max_geometry_input_components = 64;
  int32_t max_geometry_output_components = 128;
  int32_t max_geometry_output_vertices = 256;
  int32_t max_geometry_texture_image_units = 16;
  int32_t max_geometry_total_output_components = 1024;
  int32_t max_geometry_uniform_components = 1024;
  int32_t max_geometry_varying_components = 64;
  int32_t max_image_samples = 0;
  int32_t max_image_units = 8;
  int32_t max_input_attachments = 1;
  int32_t max_patch_vertices = 32;
  int32_t max_program_texel_offset = 7;
  int32_t max_samples = 4;
  int32_t max_tess_control_atomic_counter_buffers = 0;
  int32_t max_tess_control_atomic_counters = 0;
  int32_t max_tess_control_image_uniforms = 0;
  int32_t max_tess_control_input_components = 128;
  int32_t max_tess_control_output_components = 128;
  int32_t max_tess_control_texture_image_units = 16;
  int32_t max_tess_control_total_output_components = 4096;
  int32_t max_tess_control_uniform_components = 1024;
  int32_t max_tess_evaluation_atomic_counter_buffers = 0;
  int32_t max_tess_evaluation_atomic_counters = 0;
  int32_t max_tess_evaluation_image_uniforms = 0;
  int32_t max_tess_evaluation_input_components = 128;
  int32_t max_tess_evaluation_output_components = 128;
  int32_t max_tess_evaluation_texture_image_units = 16;
  int32_t max_tess_evaluation_uniform_components = 1024;
  int32_t max_tess_gen_level = 64;
  int32_t max_tess_patch_components = 120;
  int32_t max_texture_image_units = 32;
  int32_t max_transform_feedback_buffers = 4;
  int32_t max_transform_feedback_interleaved_components = 64;
  int32_t max_varying_components = 60;
  int32_t max_varying_vectors = 8;
  int32_t max_vertex_atomic_counter_buffers = 0;
  int32_t max_vertex_atomic_counters = 0;
  int32_t max_vertex_attribs = 64;
  int32_t max_vertex_image_uniforms = 0;
  int32_t max_vertex_output_components = 64;
  int32_t max_vertex_output_vectors = 16;
  int32_t max_vertex_texture_image_units = 32;
  int32_t max_vertex_uniform_components = 4096;
  int32_t max_vertex_uniform_vectors = 128;
  int32_t max_viewports = 16;
  int32_t min_program_texel_offset = -8;
  int32_t max_clip_planes = 6;
  int32_t max_lights = 32;
  int32_t max_texture_coords = 32;
  int32_t max_texture_units = 32;
  int32_t max_varying_floats = 64;
  int32_t max_dual_source_draw_buffers_ext = 1;
  int32_t max_mesh_output_vertices_nv = 256;
  int32_t max_mesh_output_primitives_nv = 512;
  std::array<int32_t, 3> max_mesh_work_group_size_nv{32, 1, 1};
  std::array<int32_t, 3> max_task_work_group_size_nv{32, 1, 1};
  int32_t max_mesh_view_count_nv = 4;
  // A shader's layout is checked against these, but they have no constants.
  int32_t max_mesh_output_vertices_ext = 256;
  int32_t max_mesh_output_primitives_ext = 256;
  std::array<int32_t, 3> max_mesh_work_group_size_ext{128, 128, 128};
  std::array<int32_t, 3> max_task_work_group_size_ext{128, 128, 128};
};

}  // namespace glslang_ext
