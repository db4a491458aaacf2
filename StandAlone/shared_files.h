#pragma once

#include <map>
#include <mutex>
#include <string>

#include "StandAlone/files.h"
#include "glslang_ext/batch.h"

namespace glslx::command {

/// What the jobs of a batch share, so that each file is read and scanned once.
class SharedFiles {
 public:
  FileContents read(const std::string& path) {
    std::unique_lock lock(mutex_);
    auto known = files_.find(path);
    if (known == files_.end()) known = files_.emplace(path, read_file(path)).first;
    lock.unlock();
    return known->second;
  }

  glslang_ext::Batch& compiler() { return compiler_; }

 private:
  std::mutex mutex_;
  std::map<std::string, FileContents> files_;
  glslang_ext::Batch compiler_;
};

}  // namespace glslx::command
