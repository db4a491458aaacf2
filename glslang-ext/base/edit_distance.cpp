#include "glslang-ext/base/edit_distance.h"

#include <algorithm>

#include "glslang-ext/base/letter_case.h"

namespace glslx {

size_t edit_distance(std::string_view a, std::string_view b, size_t bound) {
  while (!a.empty() && !b.empty() && to_lower(a[0]) == to_lower(b[0])) {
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

}  // namespace glslx
