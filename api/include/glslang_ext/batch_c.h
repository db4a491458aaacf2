/* Compiling many variants from C, as batch.h does. */
#ifndef GLSLANG_EXT_BATCH_C_H
#define GLSLANG_EXT_BATCH_C_H

/* NOLINTBEGIN(modernize-*, readability-identifier-naming): this is C99. */
#include "glslang_ext/options_c.h"
#include "glslang_ext/result_c.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct glslang_ext_batch glslang_ext_batch;

typedef struct glslang_ext_batch_job {
  const glslang_ext_source* sources;
  size_t source_count;
  const glslang_ext_options* options; /* May be NULL. */
} glslang_ext_batch_job;

/* The callbacks, which may be NULL, serve the jobs that have none of their own. Returns NULL if memory runs out. */
GLSLANG_EXT_API glslang_ext_batch* glslang_ext_create_batch(glslang_ext_find_callback find_include,
                                                            glslang_ext_release_callback release_include,
                                                            void* user_data);
/* Its results stay valid. Does nothing with NULL. */
GLSLANG_EXT_API void glslang_ext_release_batch(glslang_ext_batch* batch);

/* Compiles on `thread_count` threads; with zero, on one for each core. It puts a result for each job in `results`;
   release each. Returns false, and gives no result, if an array is NULL or memory runs out. */
GLSLANG_EXT_API bool glslang_ext_batch_compile(glslang_ext_batch* batch, const glslang_ext_batch_job* jobs,
                                               size_t job_count, uint32_t thread_count,
                                               const glslang_ext_result** results);
/* As glslang_ext_compile. Any number of threads may call at once. */
GLSLANG_EXT_API const glslang_ext_result* glslang_ext_batch_compile_one(glslang_ext_batch* batch,
                                                                        const glslang_ext_source* sources,
                                                                        size_t source_count,
                                                                        const glslang_ext_options* options);

/* Forgets a file, or every file if `name` is NULL. Returns false if `batch` is NULL or memory runs out. */
GLSLANG_EXT_API bool glslang_ext_batch_forget(glslang_ext_batch* batch, const char* name);

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-*, readability-identifier-naming) */

#endif
