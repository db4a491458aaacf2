/* Checking and converting the matrices of any module from C, as matrix.h does. */
#ifndef GLSLANG_EXT_MATRIX_C_H
#define GLSLANG_EXT_MATRIX_C_H

/* NOLINTBEGIN(modernize-*, readability-identifier-naming): this is C99. */
#include "glslang_ext/options_c.h"
#include "glslang_ext/result_c.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Of the options, which may be NULL, only those about matrices count. Each returns NULL only if memory runs out. */
GLSLANG_EXT_API const glslang_ext_result* glslang_ext_verify_matrices(const uint32_t* words, size_t word_count,
                                                                      const glslang_ext_options* options);
GLSLANG_EXT_API const glslang_ext_result* glslang_ext_convert_matrices(const uint32_t* words, size_t word_count,
                                                                       const glslang_ext_options* options);

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*, readability-identifier-naming) */

#endif
