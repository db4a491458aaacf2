#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <string_view>
#include <vector>

#include "glslang_ext/compile.h"

namespace glslang_ext {

struct BatchJob {
  std::vector<Source> sources;
  Options options;
};

/// Compiles many variants of shaders, and scans each of their files once. The results are those of `compile`.
/// It keeps the files until it is destroyed or told to forget them.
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

  /// For a file that was edited, created or deleted. The callback is asked again for each request whose path ends in
  /// the same file name, that gave a file called `name`, or that found nothing.
  ///
  /// Any thread may call this at any time, but not from inside the callback. A compile that starts afterwards gets the
  /// new text, and one that is running may get either.
  GLSLANG_EXT_API void forget(std::string_view name);
  /// The same for every file, as when a search path has changed.
  GLSLANG_EXT_API void forget_all();

 private:
  struct Files;
  std::unique_ptr<Files> files_;
};

}  // namespace glslang_ext
