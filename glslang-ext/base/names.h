#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "glslang-ext/base/id.h"
#include "glslang-ext/base/intern_index.h"

namespace glslx {

using NameId = Id<struct NameTag>;

/// Every identifier, number and string spelling, kept once. Spellings stay valid as long as the table.
class Names {
 public:
  NameId intern(std::string_view spelling);
  /// None if `spelling` was never interned.
  NameId find(std::string_view spelling) const;
  std::string_view operator[](NameId name) const { return spellings_[name.index]; }
  uint32_t size() const { return static_cast<uint32_t>(spellings_.size()); }

 private:
  std::string_view keep(std::string_view spelling);

  std::vector<std::string_view> spellings_;
  InternIndex index_{2048};
  std::vector<std::unique_ptr<char[]>> chunks_;
  char* free_ = nullptr;
  size_t free_size_ = 0;
};

}  // namespace glslx
