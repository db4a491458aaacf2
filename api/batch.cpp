#include "glslang_ext/batch.h"

#include <map>
#include <mutex>
#include <tuple>

#include "api/compile_shared.h"
#include "api/guarded.h"
#include "api/parallel.h"

namespace glslang_ext {

struct Batch::Files {
  std::optional<IncludedFile> find(const IncludeRequest& request) {
    const std::lock_guard lock(mutex);
    const Request key{request.path, request.includer, request.is_system};
    const auto known = answers.find(key);
    return known != answers.end() ? known->second : answers.emplace(key, include(request)).first->second;
  }

  using Request = std::tuple<std::string, std::string, bool>;
  IncludeCallback include;
  std::mutex mutex;
  std::map<Request, std::optional<IncludedFile>> answers;
  glslx::DirectiveCache directives;
};

Batch::Batch(IncludeCallback include) : files_(std::make_unique<Files>()) { files_->include = std::move(include); }

Batch::~Batch() = default;

Result Batch::compile_one(const std::vector<Source>& sources, const Options& options) {
  if (options.include || !files_->include) return compile_shared(sources, options, &files_->directives);
  const auto run = [&] {
    Options with_files = options;
    with_files.include = [this](const IncludeRequest& request) { return files_->find(request); };
    return compile_shared(sources, with_files, &files_->directives);
  };
  return guarded(run, as_error);
}

std::vector<Result> Batch::compile(const std::vector<BatchJob>& jobs, unsigned thread_count) {
  std::vector<Result> results(jobs.size());
  for_each_in_parallel(jobs.size(), thread_count,
                       [&](size_t index) { results[index] = compile_one(jobs[index].sources, jobs[index].options); });
  return results;
}

}  // namespace glslang_ext
