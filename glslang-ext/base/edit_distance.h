#pragma once

#include <cstddef>
#include <string_view>

namespace glslx {

/// The insertions, deletions, replacements and swaps of neighbours between two names, ignoring case, or `bound` if
/// there are more. A small bound keeps the time linear.
size_t edit_distance(std::string_view a, std::string_view b, size_t bound);

}  // namespace glslx
