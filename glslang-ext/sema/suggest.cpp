#include "glslang-ext/sema/suggest.h"

#include <algorithm>
#include <numeric>
#include <vector>

#include "glslang-ext/tree/print.h"

namespace glslx {
namespace {

char lower(char letter) { return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter; }

/// The insertions, deletions, replacements and swaps of neighbours between two names, ignoring case.
size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<size_t> before(b.size() + 1);
  std::vector<size_t> previous(b.size() + 1);
  std::vector<size_t> current(b.size() + 1);
  std::iota(current.begin(), current.end(), 0);
  for (size_t i = 1; i <= a.size(); ++i) {
    before.swap(previous);
    previous.swap(current);
    current[0] = i;
    for (size_t j = 1; j <= b.size(); ++j) {
      const size_t replaced = previous[j - 1] + (lower(a[i - 1]) == lower(b[j - 1]) ? 0 : 1);
      current[j] = std::min({previous[j] + 1, current[j - 1] + 1, replaced});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
        current[j] = std::min(current[j], before[j - 2] + 1);
    }
  }
  return current.back();
}

}  // namespace

Suggestion::Suggestion(std::string_view misspelt)
    : misspelt_(misspelt), best_distance_(std::min<size_t>(misspelt.size() / 3, 3) + 1) {}

void Suggestion::consider(std::string_view candidate) {
  const size_t gap = std::max(candidate.size(), misspelt_.size()) - std::min(candidate.size(), misspelt_.size());
  if (gap >= best_distance_ || candidate == misspelt_) return;
  const size_t distance = edit_distance(misspelt_, candidate);
  if (distance >= best_distance_) return;
  best_ = candidate;
  best_distance_ = distance;
}

void Suggestion::consider_symbols(const Sema& sema, Flags<SymbolKind> kinds) {
  for (uint32_t index = 0; index < sema.program.names.size(); ++index) {
    if (kinds.has(sema.scopes.find(NameId(index)).kind)) consider(sema.program.names[NameId(index)]);
  }
}

void Suggestion::consider_basic_types(const Sema& sema) {
  for (uint32_t index = kVoidType.index; index < sema.types.size(); ++index) {
    if (sema.types[TypeId(index)].is_basic()) consider(print(sema.program, TypeId(index)));
  }
}

void Suggestion::offer(Sema& sema) const {
  if (!best_.empty()) sema.note(Diag::DidYouMean, {}, {best_});
}

}  // namespace glslx
