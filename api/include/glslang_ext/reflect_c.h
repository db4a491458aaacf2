/* Reflection of any module from C. The fields mean what their namesakes in reflect.h do.
   Most lists hold pointers, so that later releases can add fields at the end of each structure. */
#ifndef GLSLANG_EXT_REFLECT_C_H
#define GLSLANG_EXT_REFLECT_C_H

/* NOLINTBEGIN(modernize-*, readability-identifier-naming): this is C99. */
#include "glslang_ext/options_c.h"
#include "glslang_ext/result_c.h"

#ifdef __cplusplus
extern "C" {
#endif

enum glslang_ext_type_kind {
  GLSLANG_EXT_KIND_OTHER,
  GLSLANG_EXT_KIND_SCALAR,
  GLSLANG_EXT_KIND_VECTOR,
  GLSLANG_EXT_KIND_MATRIX,
  GLSLANG_EXT_KIND_ARRAY,
  GLSLANG_EXT_KIND_STRUCT,
  GLSLANG_EXT_KIND_REFERENCE,
  GLSLANG_EXT_KIND_IMAGE,
  GLSLANG_EXT_KIND_SAMPLER,
  GLSLANG_EXT_KIND_SAMPLED_IMAGE,
  GLSLANG_EXT_KIND_ACCELERATION_STRUCTURE,
  GLSLANG_EXT_KIND_TENSOR
};

enum glslang_ext_image_dimension {
  GLSLANG_EXT_DIM_1D,
  GLSLANG_EXT_DIM_2D,
  GLSLANG_EXT_DIM_3D,
  GLSLANG_EXT_DIM_CUBE,
  GLSLANG_EXT_DIM_RECT,
  GLSLANG_EXT_DIM_BUFFER,
  GLSLANG_EXT_DIM_SUBPASS,
  GLSLANG_EXT_DIM_OTHER
};

typedef struct glslang_ext_access {
  bool reads;
  bool writes;
} glslang_ext_access;

typedef struct glslang_ext_type glslang_ext_type;

typedef struct glslang_ext_member {
  const char* name;
  const glslang_ext_type* type;
  uint32_t offset;
  uint64_t size;
  uint32_t matrix_stride;
  bool is_row_major;
  glslang_ext_access declared_access;
} glslang_ext_member;

struct glslang_ext_type {
  uint32_t kind; /* A glslang_ext_type_kind. */
  const char* name;
  uint32_t scalar; /* A glslang_ext_scalar_type. */
  uint32_t rows;
  uint32_t columns;
  const glslang_ext_type* element; /* NULL unless it is an array or a reference. */
  glslang_ext_size length;
  bool is_runtime_sized;
  uint32_t array_stride;
  uint64_t size;
  const glslang_ext_member* const* members;
  size_t member_count;
  uint32_t dimension; /* A glslang_ext_image_dimension. This and the rest are for images. */
  bool is_arrayed;
  bool is_multisampled;
  bool is_shadow;
  bool is_storage;
  uint32_t format; /* A VkFormat. */
};

typedef struct glslang_ext_descriptor {
  const char* name;
  uint32_t set;
  uint32_t binding;
  uint32_t descriptor_type; /* A VkDescriptorType. */
  glslang_ext_size count;
  bool is_runtime_sized;
  bool is_aliased;
  const glslang_ext_type* type;
  const glslang_ext_type* element;
  glslang_ext_optional input_attachment_index;
  glslang_ext_access declared_access;
  glslang_ext_access access;
  bool is_used;
  const uint32_t* used_members;
  size_t used_member_count;
} glslang_ext_descriptor;

typedef struct glslang_ext_data_block {
  const char* name;
  const glslang_ext_type* type;
  uint32_t offset;
  uint32_t size;
  uint32_t bank;
  uint32_t bank_offset;
  bool is_used;
  const uint32_t* used_members;
  size_t used_member_count;
} glslang_ext_data_block;

typedef struct glslang_ext_stage_variable {
  const char* name;
  const glslang_ext_type* type;
  const glslang_ext_type* block; /* NULL unless it is a member of one. */
  const char* built_in;
  glslang_ext_optional location;
  uint32_t location_count;
  uint32_t component;
  uint32_t index;
  uint32_t format; /* A VkFormat. */
  bool is_arrayed;
  bool is_flat;
  bool is_patch;
  bool is_per_primitive;
  bool is_used;
} glslang_ext_stage_variable;

typedef struct glslang_ext_device_support {
  glslang_ext_version_number vulkan;
  const char* extension;
  const char* structure;
  const char* member;
  const char* flag;
} glslang_ext_device_support;

typedef struct glslang_ext_requirement {
  const char* cause;
  const glslang_ext_device_support* const* alternatives;
  size_t alternative_count;
} glslang_ext_requirement;

typedef struct glslang_ext_entry_point {
  const char* name;
  glslang_ext_optional stage; /* A glslang_ext_stage. */
  uint32_t stage_flag;        /* A VkShaderStageFlagBits. */
} glslang_ext_entry_point;

/* No string is NULL, and all that it points to lives as long as it does. */
typedef struct glslang_ext_reflection {
  uint32_t status;   /* GLSLANG_EXT_SUCCESS, or GLSLANG_EXT_ERROR with every list empty. */
  const char* error; /* The reason for that. */
  const glslang_ext_entry_point* entry_point;
  const glslang_ext_entry_point* const* entry_points;
  size_t entry_point_count;
  const glslang_ext_descriptor* const* descriptors;
  size_t descriptor_count;
  const glslang_ext_data_block* const* push_constants;
  size_t push_constant_count;
  const glslang_ext_data_block* const* shader_records;
  size_t shader_record_count;
  const glslang_ext_stage_variable* const* inputs;
  size_t input_count;
  const glslang_ext_stage_variable* const* outputs;
  size_t output_count;
  const glslang_ext_requirement* const* requirements;
  size_t requirement_count;
  const glslang_ext_specialization_constant* specialization_constants;
  size_t specialization_constant_count;
  const glslang_ext_matrix_shape* matrices;
  size_t matrix_count;
  glslang_ext_size workgroup_size[3];
  glslang_ext_size shared_memory;
  glslang_ext_size task_payload;
  bool uses_resource_heap;
  bool uses_sampler_heap;
} glslang_ext_reflection;

/* Zero is the default of each field but the first. */
typedef struct glslang_ext_reflect_options {
  size_t size; /* sizeof(glslang_ext_reflect_options) */
  const char* entry_point;
  glslang_ext_optional stage; /* A glslang_ext_stage. */
  const glslang_ext_specialization* specializations;
  size_t specialization_count;
} glslang_ext_reflect_options;

/* `options` may be NULL. Returns NULL only if memory runs out. */
GLSLANG_EXT_API const glslang_ext_reflection* glslang_ext_reflect(const uint32_t* words, size_t word_count,
                                                                  const glslang_ext_reflect_options* options);
/* Does nothing with NULL. */
GLSLANG_EXT_API void glslang_ext_release_reflection(const glslang_ext_reflection* reflection);

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*, readability-identifier-naming) */

#endif
