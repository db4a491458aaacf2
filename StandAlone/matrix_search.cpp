#include "StandAlone/matrix_search.h"

#include <algorithm>
#include <string_view>

#include "api/analysis.h"

namespace glslx::command {
namespace {

/// Whether `word` stands anywhere before `next`, with nothing but white space between them.
bool has_word_before(std::string_view text, std::string_view word, char next) {
  for (size_t at = text.find(word); at != std::string_view::npos; at = text.find(word, at + 1)) {
    const size_t after = text.find_first_not_of(" \t\n", at + word.size());
    // A `#line` may come between the two in the preprocessor's output.
    if (after != std::string_view::npos && (text[after] == next || text[after] == '#')) return true;
  }
  return false;
}

/// `spirv_type` can spell a matrix type out.
bool names_matrix(std::string_view text) {
  return has_word_before(text, "coopmat", '<') || has_word_before(text, "coopmatNV", '<') ||
         has_word_before(text, "spirv_type", '(');
}

}  // namespace

bool may_have_matrices(const std::vector<glslang_ext::Source>& sources, const glslang_ext::Options& options) {
  return std::ranges::any_of(glslang_ext::reachable_texts(sources, options), names_matrix);
}

}  // namespace glslx::command
