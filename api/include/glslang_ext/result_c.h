/* The outputs of the C interface. Its fields mean what their namesakes in compile.h and reflect.h do. */
#ifndef GLSLANG_EXT_RESULT_C_H
#define GLSLANG_EXT_RESULT_C_H

/* NOLINTBEGIN(modernize-*, readability-identifier-naming): this is C99. */
#include "glslang_ext/options_c.h"

#ifdef __cplusplus
extern "C" {
#endif

enum glslang_ext_status { GLSLANG_EXT_SUCCESS, GLSLANG_EXT_ERROR, GLSLANG_EXT_UNSUPPORTED };

enum glslang_ext_scalar_type {
  GLSLANG_EXT_OTHER_TYPE,
  GLSLANG_EXT_BOOL,
  GLSLANG_EXT_INT8,
  GLSLANG_EXT_UINT8,
  GLSLANG_EXT_INT16,
  GLSLANG_EXT_UINT16,
  GLSLANG_EXT_INT32,
  GLSLANG_EXT_UINT32,
  GLSLANG_EXT_INT64,
  GLSLANG_EXT_UINT64,
  GLSLANG_EXT_FLOAT16,
  GLSLANG_EXT_FLOAT32,
  GLSLANG_EXT_FLOAT64,
  GLSLANG_EXT_BFLOAT16,
  GLSLANG_EXT_FLOAT_E4M3,
  GLSLANG_EXT_FLOAT_E5M2
};

typedef struct glslang_ext_location {
  const char* file;
  uint32_t line;
  uint32_t column;
  uint32_t length;
  const char* line_text;
} glslang_ext_location;

typedef struct glslang_ext_note {
  glslang_ext_location location;
  const char* message;
} glslang_ext_note;

typedef struct glslang_ext_diagnostic {
  bool is_error;
  const char* name;
  const char* message;
  glslang_ext_location location;
  const glslang_ext_note* notes;
  size_t note_count;
} glslang_ext_diagnostic;

typedef struct glslang_ext_specialization_constant {
  const char* name;
  uint32_t id;
  uint32_t type; /* A glslang_ext_scalar_type. */
  uint64_t default_bits;
} glslang_ext_specialization_constant;

typedef struct glslang_ext_size {
  uint32_t value;
  bool is_specialized;
  bool has_constant_id;
  uint32_t constant_id;
} glslang_ext_size;

typedef struct glslang_ext_matrix_shape {
  bool is_nv;         /* Then `use` is all zeros. */
  uint32_t component; /* A glslang_ext_scalar_type. */
  glslang_ext_size scope;
  glslang_ext_size rows;
  glslang_ext_size columns;
  glslang_ext_size use;
} glslang_ext_matrix_shape;

/* No string is NULL, and all that it points to lives as long as it does. Later releases add fields at the end. */
typedef struct glslang_ext_result {
  uint32_t status; /* A glslang_ext_status. */
  bool is_from_upstream;
  const uint32_t* words;
  size_t word_count;
  glslang_ext_version_number vulkan;
  glslang_ext_version_number spirv;
  const char* text;     /* After glslang_ext_preprocess. */
  const char* messages; /* The diagnostics as text, in the style of glslc. */
  const glslang_ext_diagnostic* diagnostics;
  size_t diagnostic_count;
  const char* const* included_files;
  size_t included_file_count;
  const glslang_ext_specialization_constant* specialization_constants;
  size_t specialization_constant_count;
  glslang_ext_size workgroup_size[3];
  const glslang_ext_matrix_shape* matrices;
  size_t matrix_count;
  uint32_t matrix_target; /* A glslang_ext_matrix_target. */
  uint32_t stage;         /* A glslang_ext_stage. */
  const char* stage_pragma;
  bool has_stage_pragma;
  const glslang_ext_note* matrix_notes; /* What GLSLANG_EXT_MATRICES_AUTO has split or emulated, and why. */
  size_t matrix_note_count;
} glslang_ext_result;

/* Does nothing with NULL. */
GLSLANG_EXT_API void glslang_ext_release(const glslang_ext_result* result);

enum glslang_ext_message_style {
  GLSLANG_EXT_STYLE_GLSLANG,
  GLSLANG_EXT_STYLE_GLSLC,
  GLSLANG_EXT_STYLE_GLSLANG_WITH_COLUMN
};

/* The diagnostics as text, in a glslang_ext_message_style. NULL if an argument is invalid or memory runs out. */
GLSLANG_EXT_API const char* glslang_ext_format_diagnostics(const glslang_ext_diagnostic* diagnostics, size_t count,
                                                           uint32_t style, bool colour);
/* For that text. Does nothing with NULL. */
GLSLANG_EXT_API void glslang_ext_release_text(const char* text);

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*, readability-identifier-naming) */

#endif
