#pragma once

#include <set>
#include <utility>

#include "SPIRV/module/module.h"

namespace glslx::spirv::reflection {

struct Access {
  bool reads = false;
  bool writes = false;
};

/// What a function, and all that it calls, does with the global variables. Where a pointer cannot be followed, it
/// counts as read and written whole.
class Usage {
 public:
  Usage(const Module& module, ResultId function);

  bool is_used(ResultId variable) const { return (marks_.get(variable) & kUsed) != 0; }
  /// For an image or a tensor, what happens to its contents.
  Access access(ResultId variable) const {
    return {(marks_.get(variable) & kRead) != 0, (marks_.get(variable) & kWritten) != 0};
  }
  /// For a variable that is a struct or an array of structs.
  bool is_member_used(ResultId variable, Word member) const {
    return (marks_.get(variable) & kUsedWhole) != 0 || used_members_.contains({variable, member});
  }
  /// For an array of descriptors: whether an index into it is no constant.
  bool is_indexed_dynamically(ResultId variable) const { return (marks_.get(variable) & kIndexedDynamically) != 0; }

 private:
  class Tracer;
  using Marks = uint8_t;
  static constexpr Marks kUsed = 1, kRead = 2, kWritten = 4, kUsedWhole = 8, kIndexedDynamically = 16;

  IdTable<Marks> marks_;
  std::set<std::pair<ResultId, Word>> used_members_;
};

}  // namespace glslx::spirv::reflection
