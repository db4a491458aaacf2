#include "glslang_ext/batch_c.h"

#include "api/c_options.h"
#include "api/c_result.h"
#include "api/parallel.h"
#include "glslang_ext/batch.h"

struct glslang_ext_batch : glslang_ext::Batch {  // NOLINT(readability-identifier-naming)
  using Batch::Batch;
};

namespace glslang_ext::c {
namespace {

/// Lets no exception out, since it may be all that a thread does.
Result compile_job(Batch* batch, const glslang_ext_batch_job& job) {
  const auto run = [&] {
    ArgumentReader reader;
    reader.require(batch != nullptr, "batch");
    const std::vector<Source> sources = reader.sources(job.sources, job.source_count);
    const Options options = reader.options(job.options);
    return reader.invalid_field().empty() ? batch->compile_one(sources, options) : reader.failure();
  };
  return guarded(run, as_error);
}

}  // namespace
}  // namespace glslang_ext::c

glslang_ext_batch* glslang_ext_create_batch(glslang_ext_find_callback find_include,
                                            glslang_ext_release_callback release_include, void* user_data) {
  return glslang_ext::c::or_nothing([&] {
    return new glslang_ext_batch(glslang_ext::c::callback_of({nullptr, find_include, release_include, user_data}));
  });
}

void glslang_ext_release_batch(glslang_ext_batch* batch) { delete batch; }

bool glslang_ext_batch_compile(glslang_ext_batch* batch, const glslang_ext_batch_job* jobs, size_t job_count,
                               uint32_t thread_count, const glslang_ext_result** results) {
  if (job_count != 0 && (jobs == nullptr || results == nullptr)) return false;
  return glslang_ext::c::or_nothing([&] {
    std::vector<glslang_ext::Result> compiled(job_count);
    glslang_ext::for_each_in_parallel(job_count, thread_count, [&](size_t index) {
      compiled[index] = glslang_ext::c::compile_job(batch, jobs[index]);
    });
    glslang_ext::c::hand_over(std::move(compiled), results);
    return true;
  });
}

const glslang_ext_result* glslang_ext_batch_compile_one(glslang_ext_batch* batch, const glslang_ext_source* sources,
                                                        size_t source_count, const glslang_ext_options* options) {
  return glslang_ext::c::or_nothing([&] {
    return glslang_ext::c::hand_over(glslang_ext::c::compile_job(batch, {sources, source_count, options}));
  });
}

bool glslang_ext_batch_forget(glslang_ext_batch* batch, const char* name) {
  return batch != nullptr && glslang_ext::c::or_nothing([&] {
           name != nullptr ? batch->forget(name) : batch->forget_all();
           return true;
         });
}
