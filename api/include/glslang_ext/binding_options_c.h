/* Where resources go, in the C interface. The fields mean what their namesakes in binding_options.h do. */
#ifndef GLSLANG_EXT_BINDING_OPTIONS_C_H
#define GLSLANG_EXT_BINDING_OPTIONS_C_H

/* NOLINTBEGIN(modernize-*, readability-identifier-naming): this is C99. */
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum glslang_ext_resource_kind {
  GLSLANG_EXT_RESOURCE_SAMPLER,
  GLSLANG_EXT_RESOURCE_TEXTURE,
  GLSLANG_EXT_RESOURCE_IMAGE,
  GLSLANG_EXT_RESOURCE_UNIFORM_BUFFER,
  GLSLANG_EXT_RESOURCE_STORAGE_BUFFER,
  GLSLANG_EXT_RESOURCE_COMBINED_SAMPLER,
  GLSLANG_EXT_RESOURCE_ACCELERATION_STRUCTURE,
  GLSLANG_EXT_RESOURCE_TENSOR,
  GLSLANG_EXT_RESOURCE_UNORDERED_ACCESS
};

/* A number that may be absent, as it is when zeroed. */
typedef struct glslang_ext_optional {
  bool has_value;
  uint32_t value;
} glslang_ext_optional;

typedef struct glslang_ext_binding_shift {
  uint32_t kind; /* A glslang_ext_resource_kind. */
  uint32_t shift;
  glslang_ext_optional stage; /* A glslang_ext_stage, as in the next two structures. */
  glslang_ext_optional set;
} glslang_ext_binding_shift;

typedef struct glslang_ext_default_set {
  uint32_t set;
  glslang_ext_optional stage;
} glslang_ext_default_set;

typedef struct glslang_ext_named_binding {
  const char* name;
  uint32_t set;
  uint32_t binding;
  glslang_ext_optional stage;
} glslang_ext_named_binding;

enum glslang_ext_block_storage { GLSLANG_EXT_BLOCK_UNIFORM, GLSLANG_EXT_BLOCK_BUFFER, GLSLANG_EXT_BLOCK_PUSH_CONSTANT };

typedef struct glslang_ext_block_backing {
  const char* block;
  uint32_t storage; /* A glslang_ext_block_storage. */
} glslang_ext_block_backing;

/* Zero is the default of each field. */
typedef struct glslang_ext_relaxed_rules {
  const char* uniform_block;
  glslang_ext_optional uniform_set;
  glslang_ext_optional uniform_binding;
  const char* counter_block;
  glslang_ext_optional counter_set;
  const glslang_ext_block_backing* backings;
  size_t backing_count;
} glslang_ext_relaxed_rules;

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*, readability-identifier-naming) */

#endif
