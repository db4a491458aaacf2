#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <vector>

#include "glslang_ext/compile.h"

namespace glslang_ext {

struct BatchJob {
  std::vector<Source> sources;
  Options options;
};

/// Compiles many variants of shaders, and scans each of their files once. The results are those of `compile`.
/// It keeps the files until it is destroyed.
class Batch {
 public:
  /// `include` serves the jobs that have no callback of their own. It is asked once for each request, one at a time.
  GLSLANG_EXT_API explicit Batch(IncludeCallback include = {});
  GLSLANG_EXT_API ~Batch();
  Batch(const Batch&) = delete;
  Batch& operator=(const Batch&) = delete;

  /// Compiles all jobs on `thread_count` threads; with zero, on one for each core.
  GLSLANG_EXT_API std::vector<Result> compile(const std::vector<BatchJob>& jobs, unsigned thread_count = 0);

  /// One job, for an application with its own threads. Any number of them may call at once.
  GLSLANG_EXT_API Result compile_one(const std::vector<Source>& sources, const Options& options);

 private:
  struct Files;
  std::unique_ptr<Files> files_;
};

}  // namespace glslang_ext
