#include "glslang-ext/base/names.h"

#include <algorithm>

namespace glslx {
namespace {

constexpr size_t kChunkBytes = 8192;
constexpr size_t kUsualNames = 1024;

EightBytes start_of(std::string_view spelling) { return EightBytes::start_of(spelling.data(), spelling.size()); }

/// The eight bytes from `offset` on, or the last eight if there are fewer. The spelling is longer than eight bytes.
uint64_t bits_at(std::string_view spelling, size_t offset) {
  return EightBytes::at(spelling.data() + std::min(offset, spelling.size() - EightBytes::kSize)).bits();
}

}  // namespace

Names::Names() { entries_.reserve(kUsualNames); }

uint32_t Names::hash_of(std::string_view spelling) {
  Hasher hasher = hash_of_start(spelling, start_of(spelling));
  for (size_t at = EightBytes::kSize; at < spelling.size(); at += EightBytes::kSize) hasher.add(bits_at(spelling, at));
  return hasher.hash();
}

NameId Names::intern(std::string_view spelling) {
  const uint32_t hash = hash_of(spelling);
  const NameId known = find(spelling, hash);
  return known ? known : add(spelling, hash);
}

NameId Names::find(std::string_view spelling, uint32_t hash) const {
  static_assert(InternIndex::kAbsent == NameId::kNone);
  return NameId(index_.find(hash, [&](uint32_t index) {
    bool is_equal = entries_[index].starts_as(spelling, start_of(spelling));
    for (size_t at = EightBytes::kSize; is_equal && at < spelling.size(); at += EightBytes::kSize)
      is_equal = bits_at(entries_[index].spelling, at) == bits_at(spelling, at);
    return is_equal;
  }));
}

NameId Names::add(std::string_view spelling, uint32_t hash) {
  entries_.push_back({keep(spelling), start_of(spelling)});
  index_.add(hash, size() - 1);
  return NameId(size() - 1);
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
