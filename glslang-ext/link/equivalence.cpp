#include "glslang-ext/link/equivalence.h"

#include <algorithm>

#include "glslang-ext/tree/print.h"

namespace glslx {

bool Equivalence::holds(TypeId in_earlier, TypeId in_later) {
  const std::pair key(in_earlier.index, in_later.index);
  if (const auto known = known_.find(key); known != known_.end()) return known->second;
  return known_.emplace(key, compare(in_earlier, in_later)).first->second;
}

bool Equivalence::compare(TypeId in_earlier, TypeId in_later) {
  const Type first = earlier_.types[in_earlier];
  const Type second = later_.types[in_later];
  if (first.kind != second.kind) return false;
  if (first.is_array()) {
    const Extent first_length = earlier_.types.length(in_earlier);
    const Extent second_length = later_.types.length(in_later);
    // The pipeline or the buffer decides any other length.
    const bool are_fixed = first_length.is_literal() && second_length.is_literal();
    return (!are_fixed || first_length == second_length) && holds(first.element, second.element);
  }
  if (!first.is_struct()) return print(earlier_, in_earlier) == print(later_, in_later);
  return std::ranges::equal(earlier_.types.struct_of(in_earlier).members, later_.types.struct_of(in_later).members,
                            [&](const Member& a, const Member& b) { return holds(a.type, b.type); });
}

}  // namespace glslx
