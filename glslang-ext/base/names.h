#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "glslang-ext/base/eight_bytes.h"
#include "glslang-ext/base/id.h"
#include "glslang-ext/base/intern_index.h"

namespace glslx {

using NameId = Id<struct NameTag>;

/// Every identifier, number and string spelling, kept once. Spellings stay valid as long as the table.
class Names {
 public:
  Names();

  NameId intern(std::string_view spelling);
  /// For a spelling of fewer than eight bytes, which the lexer has loaded already.
  NameId intern_short(std::string_view spelling, EightBytes bytes) {
    const uint32_t hash = hash_of_start(spelling, bytes).hash();
    const uint32_t index =
        index_.find(hash, [&](uint32_t known) { return entries_[known].starts_as(spelling, bytes); });
    return index != InternIndex::kAbsent ? NameId(index) : add(spelling, hash);
  }
  std::string_view operator[](NameId name) const { return entries_[name.index].spelling; }
  uint32_t size() const { return static_cast<uint32_t>(entries_.size()); }

 private:
  struct Entry {
    bool starts_as(std::string_view other, EightBytes bytes) const {
      return start.bits() == bytes.bits() && spelling.size() == other.size();
    }

    std::string_view spelling;
    EightBytes start;
  };

  static Hasher hash_of_start(std::string_view spelling, EightBytes start) {
    return Hasher().add(start.bits() ^ uint64_t{spelling.size()} << 56);
  }
  static uint32_t hash_of(std::string_view spelling);
  NameId find(std::string_view spelling, uint32_t hash) const;
  NameId add(std::string_view spelling, uint32_t hash);
  std::string_view keep(std::string_view spelling);

  std::vector<Entry> entries_;
  InternIndex index_{2048};
  std::vector<std::unique_ptr<char[]>> chunks_;
  char* free_ = nullptr;
  size_t free_size_ = 0;
};

}  // namespace glslx
