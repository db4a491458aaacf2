/* Compiling and linking from C, as compile.h and link.h do. */
#ifndef GLSLANG_EXT_COMPILE_C_H
#define GLSLANG_EXT_COMPILE_C_H

/* NOLINTBEGIN(modernize-*, readability-identifier-naming): this is C99. */
#include "glslang_ext/options_c.h"
#include "glslang_ext/result_c.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct glslang_ext_unit {
  uint32_t stage; /* A glslang_ext_stage. */
  const glslang_ext_source* sources;
  size_t source_count;
} glslang_ext_unit;

/* `options` may be NULL. Each returns NULL only if memory runs out. */
GLSLANG_EXT_API const glslang_ext_result* glslang_ext_compile(const glslang_ext_source* sources, size_t source_count,
                                                              const glslang_ext_options* options);
GLSLANG_EXT_API const glslang_ext_result* glslang_ext_preprocess(const glslang_ext_source* sources, size_t source_count,
                                                                 const glslang_ext_options* options);
/* Links the units. It puts one result for each stage in `results`, which needs room for `unit_count`, and
   returns their number. An invalid argument gives one result, and running out of memory none. Release each. */
GLSLANG_EXT_API size_t glslang_ext_link(const glslang_ext_unit* units, size_t unit_count,
                                        const glslang_ext_options* options, const glslang_ext_result** results);

GLSLANG_EXT_API const char* glslang_ext_version(void);

/* For `fallback`. It is in the library glslang-ext::upstream. */
const glslang_ext_fallback* glslang_ext_upstream(void);

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*, readability-identifier-naming) */

#endif
