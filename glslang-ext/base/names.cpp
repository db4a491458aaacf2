#include "glslang-ext/base/names.h"

#include <algorithm>
#include <cstring>

namespace glslx {
namespace {

constexpr size_t kChunkBytes = 8192;

template <class Word>
uint64_t load(const char* bytes) {
  Word word = 0;
  std::memcpy(&word, bytes, sizeof(word));
  return word;
}

/// A word that holds each of the last eight bytes, or of all bytes if there are fewer. Some may appear twice.
inline uint64_t last_word(std::string_view spelling) {
  const char* bytes = spelling.data();
  const size_t size = spelling.size();
  if (size >= 8) return load<uint64_t>(bytes + size - 8);
  if (size >= 4) return load<uint32_t>(bytes) | load<uint32_t>(bytes + size - 4) << 32;
  if (size == 0) return 0;
  return load<uint8_t>(bytes) | load<uint8_t>(bytes + size / 2) << 8 | load<uint8_t>(bytes + size - 1) << 16;
}

inline uint32_t hash_of(std::string_view spelling) {
  Hasher hasher;
  for (size_t at = 0; at + 8 < spelling.size(); at += 8) hasher.add(load<uint64_t>(spelling.data() + at));
  return hasher.add(last_word(spelling)).add(spelling.size()).hash();
}

/// For a short name, calling `memcmp` costs more than the comparison.
inline bool are_equal(std::string_view a, std::string_view b) {
  return a.size() == b.size() && last_word(a) == last_word(b) &&
         (a.size() <= 8 || std::memcmp(a.data(), b.data(), a.size() - 8) == 0);
}

}  // namespace

NameId Names::intern(std::string_view spelling) {
  const auto matches = [&](uint32_t index) { return are_equal(spellings_[index], spelling); };
  const auto create = [&] {
    spellings_.push_back(keep(spelling));
    return size() - 1;
  };
  return NameId(index_.intern(hash_of(spelling), matches, create));
}

NameId Names::find(std::string_view spelling) const {
  static_assert(InternIndex::kAbsent == NameId::kNone);
  return NameId(index_.find(hash_of(spelling), [&](uint32_t index) { return are_equal(spellings_[index], spelling); }));
}

std::string_view Names::keep(std::string_view spelling) {
  if (spelling.size() > free_size_) {
    free_size_ = std::max(kChunkBytes, spelling.size());
    free_ = chunks_.emplace_back(std::make_unique_for_overwrite<char[]>(free_size_)).get();
  }
  const std::string_view kept(free_, spelling.size());
  free_ = std::copy(spelling.begin(), spelling.end(), free_);
  free_size_ -= spelling.size();
  return kept;
}

}  // namespace glslx
