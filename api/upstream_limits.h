#pragma once

#include "glslang-ext/base/upstream_limits.h"
#include "glslang_ext/resource_limits.h"

// Between our limits and those that upstream names.

namespace glslang_ext {

/// What `glslc --show-limits` prints upstream, where it differs from glslang's defaults.
inline constexpr ResourceLimits kShadercLimits{.max_compute_uniform_components = 512,
                                               .max_atomic_counter_buffer_size = 32,
                                               .max_draw_buffers = 8,
                                               .max_fragment_atomic_counter_buffers = 0,
                                               .max_fragment_uniform_components = 1024,
                                               .max_fragment_uniform_vectors = 256,
                                               .max_geometry_uniform_components = 512,
                                               .max_geometry_varying_components = 60,
                                               .max_texture_image_units = 16,
                                               .max_varying_vectors = 15,
                                               .max_vertex_attribs = 16,
                                               .max_vertex_texture_image_units = 16,
                                               .max_vertex_uniform_vectors = 256,
                                               .max_lights = 8,
                                               .max_texture_coords = 8,
                                               .max_texture_units = 2,
                                               .max_varying_floats = 60};

/// Does nothing for a switch, or for MaxMeshViewCountEXT, for which GL_EXT_mesh_shader has no use.
void set_limit(ResourceLimits& limits, glslx::UpstreamLimit limit, int32_t value);

/// Those that we do not have keep their defaults.
glslx::UpstreamLimits to_upstream(ResourceLimits limits);

}  // namespace glslang_ext
