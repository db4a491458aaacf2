#include "glslang-ext/sema/suggest.h"

#include <algorithm>

#include "glslang-ext/tree/print.h"

namespace glslx {
namespace {

char lower(char letter) { return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter; }

/// The insertions, deletions, replacements and swaps of neighbours between two names, ignoring case, or `bound` if
/// there are more. A small bound keeps the time linear.
size_t edit_distance(std::string_view a, std::string_view b, size_t bound) {
  while (!a.empty() && !b.empty() && lower(a[0]) == lower(b[0])) {
    a.remove_prefix(1);
    b.remove_prefix(1);
  }
  if (a.empty() || b.empty()) return std::min(a.size() + b.size(), bound);
  if (bound <= 1) return bound;
  const auto after = [&](size_t of_a, size_t of_b) {
    return 1 + edit_distance(a.substr(of_a), b.substr(of_b), bound - 1);
  };
  const bool is_swap = a.size() > 1 && b.size() > 1 && a[0] == b[1] && a[1] == b[0];
  return std::min({after(1, 1), after(1, 0), after(0, 1), is_swap ? after(2, 2) : bound});
}

}  // namespace

Suggestion::Suggestion(std::string_view misspelt)
    : misspelt_(misspelt), best_distance_(std::min<size_t>(misspelt.size() / 3, 3) + 1) {}

void Suggestion::consider(std::string_view candidate) {
  const size_t gap = std::max(candidate.size(), misspelt_.size()) - std::min(candidate.size(), misspelt_.size());
  if (gap >= best_distance_ || candidate == misspelt_) return;
  const size_t distance = edit_distance(misspelt_, candidate, best_distance_);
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
