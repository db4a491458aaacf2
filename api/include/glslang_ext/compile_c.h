/* The C interface. Its fields mean what their namesakes in compile.h, link.h, matrix_options.h and reflect.h do. */
#ifndef GLSLANG_EXT_COMPILE_C_H
#define GLSLANG_EXT_COMPILE_C_H

/* NOLINTBEGIN(modernize-*, readability-identifier-naming): this is C99. */
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "glslang_ext/export.h"

#ifdef __cplusplus
extern "C" {
#endif

enum glslang_ext_stage {
  GLSLANG_EXT_STAGE_COMPUTE,
  GLSLANG_EXT_STAGE_VERTEX,
  GLSLANG_EXT_STAGE_TESSELLATION_CONTROL,
  GLSLANG_EXT_STAGE_TESSELLATION_EVALUATION,
  GLSLANG_EXT_STAGE_GEOMETRY,
  GLSLANG_EXT_STAGE_FRAGMENT,
  GLSLANG_EXT_STAGE_TASK,
  GLSLANG_EXT_STAGE_MESH,
  GLSLANG_EXT_STAGE_RAY_GENERATION,
  GLSLANG_EXT_STAGE_INTERSECTION,
  GLSLANG_EXT_STAGE_ANY_HIT,
  GLSLANG_EXT_STAGE_CLOSEST_HIT,
  GLSLANG_EXT_STAGE_MISS,
  GLSLANG_EXT_STAGE_CALLABLE
};

enum glslang_ext_debug_info {
  GLSLANG_EXT_DEBUG_NAMES,
  GLSLANG_EXT_DEBUG_NONE,
  GLSLANG_EXT_DEBUG_LINES,
  GLSLANG_EXT_DEBUG_DEBUGGER,
  GLSLANG_EXT_DEBUG_DEBUGGER_WITH_SOURCE
};

enum glslang_ext_warnings { GLSLANG_EXT_WARNINGS_DEFAULT, GLSLANG_EXT_WARNINGS_NONE, GLSLANG_EXT_WARNINGS_ALL };
enum glslang_ext_optimisation { GLSLANG_EXT_OPTIMISE_NOTHING, GLSLANG_EXT_OPTIMISE_SPEED, GLSLANG_EXT_OPTIMISE_SIZE };

enum glslang_ext_matrix_target {
  GLSLANG_EXT_MATRICES_AS_WRITTEN,
  GLSLANG_EXT_MATRICES_KHR,
  GLSLANG_EXT_MATRICES_NV,
  GLSLANG_EXT_MATRICES_EMULATE,
  GLSLANG_EXT_MATRICES_AUTO
};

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

/* Versions of Vulkan and of SPIR-V are written as 13 for 1.3. */
typedef uint32_t glslang_ext_version_number;

typedef struct glslang_ext_source {
  const char* name;
  const char* text;
  size_t length; /* Zero if the text ends with a NUL. So give NULL as the text of an empty file that has none. */
} glslang_ext_source;

typedef struct glslang_ext_unit {
  uint32_t stage; /* A glslang_ext_stage. */
  const glslang_ext_source* sources;
  size_t source_count;
} glslang_ext_unit;

typedef struct glslang_ext_macro {
  const char* name;
  const char* value; /* NULL undefines the macro. */
} glslang_ext_macro;

/* Fills `file` and returns true, or returns false if there is no such file. The library copies the name and the text
   before it calls anything else of the caller's, and then passes the file to `release_include` if that is set. */
typedef bool (*glslang_ext_include_callback)(void* user_data, const char* path, const char* includer, bool is_system,
                                             glslang_ext_source* file);
typedef void (*glslang_ext_release_callback)(void* user_data, const glslang_ext_source* file);

typedef struct glslang_ext_fallback glslang_ext_fallback;

enum glslang_ext_device_list { GLSLANG_EXT_LIST_KHR, GLSLANG_EXT_LIST_NV, GLSLANG_EXT_LIST_FLEXIBLE };

typedef struct glslang_ext_device_matrix {
  uint32_t list; /* A glslang_ext_device_list. */
  uint32_t m, n, k;
  uint32_t a_type, b_type, c_type, result_type;
  uint32_t scope;
  bool saturating_accumulation;
  uint32_t workgroup_invocations;
} glslang_ext_device_matrix;

typedef struct glslang_ext_device {
  uint32_t subgroup_size;
  const glslang_ext_device_matrix* matrices;
  size_t matrix_count;
  uint32_t largest_flexible_dimension;
  bool has_reductions, has_conversions, has_per_element_operations, has_tensor_addressing, has_block_loads;
  const char* const* extensions;
  size_t extension_count;
} glslang_ext_device;

/* Zero is the default of each field but the first. Later releases add fields at the end. */
typedef struct glslang_ext_options {
  size_t size;    /* sizeof(glslang_ext_options) */
  uint32_t stage; /* A glslang_ext_stage. */
  bool is_hlsl;
  bool is_opengl;
  const glslang_ext_fallback* fallback;
  glslang_ext_version_number vulkan;
  glslang_ext_version_number spirv;
  const glslang_ext_macro* macros;
  size_t macro_count;
  const char* preamble;
  glslang_ext_include_callback include;
  glslang_ext_release_callback release_include;
  void* user_data;
  const char* entry_point;
  uint32_t debug_info; /* A glslang_ext_debug_info. */
  uint32_t warnings;   /* A glslang_ext_warnings. */
  bool warnings_as_errors;
  bool include_without_extension;
  bool auto_bind;
  uint32_t optimisation;  /* A glslang_ext_optimisation. */
  uint32_t matrix_target; /* A glslang_ext_matrix_target. */
  uint32_t subgroup_size;
  const glslang_ext_device* device;
  bool stage_from_pragma;
  bool permissive;
  size_t glsl_version; /* This wide so that it starts after the padding that ended the structure in 0.1.0. */
  bool auto_locate;
  bool invert_y;
  bool nan_clamp;
  bool discard_is_terminate;
} glslang_ext_options;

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
} glslang_ext_result;

/* `options` may be NULL. Each returns NULL only if memory runs out. */
GLSLANG_EXT_API const glslang_ext_result* glslang_ext_compile(const glslang_ext_source* sources, size_t source_count,
                                                              const glslang_ext_options* options);
GLSLANG_EXT_API const glslang_ext_result* glslang_ext_preprocess(const glslang_ext_source* sources, size_t source_count,
                                                                 const glslang_ext_options* options);
/* Links the units as a pipeline. It puts one result for each stage in `results`, which needs room for `unit_count`, and
   returns their number. An invalid argument gives one result, and running out of memory none. Release each. */
GLSLANG_EXT_API size_t glslang_ext_link(const glslang_ext_unit* units, size_t unit_count,
                                        const glslang_ext_options* options, const glslang_ext_result** results);
/* Does nothing with NULL. */
GLSLANG_EXT_API void glslang_ext_release(const glslang_ext_result* result);

GLSLANG_EXT_API const char* glslang_ext_version(void);

/* For `fallback`. It is in the library glslang-ext::upstream. */
const glslang_ext_fallback* glslang_ext_upstream(void);

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*, readability-identifier-naming) */

#endif
