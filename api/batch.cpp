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

  static std::string_view last_part(std::string_view path) { return path.substr(path.find_last_of("/\\") + 1); }

  /// With no name, all files.
  void forget(std::optional<std::string_view> name) {
    {
      // This waits for a callback that may have read the old text.
      const std::lock_guard lock(mutex);
      std::erase_if(answers, [&](const auto& answer) {
        const auto& [request, file] = answer;
        return !name || !file || file->name == *name || last_part(std::get<0>(request)) == last_part(*name);
      });
    }
    // Running compiles point into the cache, so they keep it. Scanning each file once more costs little.
    auto fresh = std::make_shared<glslx::DirectiveCache>();
    const std::lock_guard lock(directives_mutex);
    directives.swap(fresh);
  }

  std::shared_ptr<glslx::DirectiveCache> current_directives() {
    const std::lock_guard lock(directives_mutex);
    return directives;
  }

  using Request = std::tuple<std::string, std::string, bool>;
  IncludeCallback include;
  std::mutex mutex;
  std::map<Request, std::optional<IncludedFile>> answers;
  std::mutex directives_mutex;  ///< Apart from `mutex`, so that a slow callback holds up no other job.
  std::shared_ptr<glslx::DirectiveCache> directives = std::make_shared<glslx::DirectiveCache>();
};

Batch::Batch(IncludeCallback include) : files_(std::make_unique<Files>()) { files_->include = std::move(include); }

Batch::~Batch() = default;

Result Batch::compile_one(const std::vector<Source>& sources, const Options& options) {
  const std::shared_ptr<glslx::DirectiveCache> directives = files_->current_directives();
  if (options.include || !files_->include) return compile_shared(sources, options, directives.get());
  const auto run = [&] {
    Options with_files = options;
    with_files.include = [this](const IncludeRequest& request) { return files_->find(request); };
    return compile_shared(sources, with_files, directives.get());
  };
  return guarded(run, as_error);
}

void Batch::forget(std::string_view name) { files_->forget(name); }

void Batch::forget_all() { files_->forget(std::nullopt); }

std::vector<Result> Batch::compile(const std::vector<BatchJob>& jobs, unsigned thread_count) {
  std::vector<Result> results(jobs.size());
  for_each_in_parallel(jobs.size(), thread_count,
                       [&](size_t index) { results[index] = compile_one(jobs[index].sources, jobs[index].options); });
  return results;
}

}  // namespace glslang_ext
