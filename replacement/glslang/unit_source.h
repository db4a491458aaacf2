#pragma once

#include <optional>
#include <string>
#include <vector>

#include "glslang_ext/compile.h"

namespace glslang_ext::replacement {

/// A `TShader`'s own copy of its text and its includes. Linking and mapping may read them again, when the program's
/// strings and its includer are gone.
class UnitSource {
 public:
  /// Takes the arguments of `setStringsWithLengthsAndNames`. A string without a name is called by its number.
  void take(const char* const* strings, const int* lengths, const char* const* names, int count);

  std::vector<Source> sources() const;
  bool is_unnamed(std::string_view name) const;
  bool holds(std::string_view text) const;

  /// Records what `ask` answers. If `ask` is empty, gives the answer that was recorded.
  std::optional<IncludedFile> include(const IncludeRequest& request, const IncludeCallback& ask);
  void forget_includes() { answers_.clear(); }

 private:
  struct String {
    std::string name;
    std::string text;
    bool is_named;
  };

  struct Answer {
    std::string path;
    std::string includer;
    bool is_system;
    IncludedFile file;
  };

  std::vector<String> strings_;
  /// In the order of the requests, since an includer may answer one of them differently the second time.
  std::vector<Answer> answers_;
  size_t next_answer_ = 0;
};

}  // namespace glslang_ext::replacement
