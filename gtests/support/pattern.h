#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

struct pcre2_real_code_8;

namespace glslx::test {

/// A Perl-style regular expression in which `^` and `$` match at each line. A malformed one throws.
class Pattern {
 public:
  explicit Pattern(const std::string& expression);

  bool found_in(std::string_view text) const { return capture(text).has_value(); }

  /// The first group of the first match, or all of the match if there is no group.
  std::optional<std::string> capture(std::string_view text) const;

  /// The same for each match that starts at another place, so they may overlap.
  std::vector<std::string> captures(std::string_view text) const;

  /// The text without any of the matches.
  std::string erase_from(std::string_view text) const;

 private:
  std::vector<std::string> first_captures(std::string_view text, size_t most) const;

  std::shared_ptr<pcre2_real_code_8> code_;
};

}  // namespace glslx::test
