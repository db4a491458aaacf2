#pragma once

#include <cstddef>
#include <initializer_list>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "glslang_ext/link.h"

/// How the fuzzers read their bytes. Any bytes will do.
namespace glslx::test {

/// A first line that starts with this holds the choices.
constexpr std::string_view kChoicesMark = "@choose ";
/// A file ending or a file's name follows, on the same line.
constexpr std::string_view kUnitSeparator = "\n@unit ";

/// Each byte picks one option or call, so a mutation leaves the others alone. The digit 0 picks the first
/// alternative, and so does a byte that is missing.
class Choices {
 public:
  /// Takes the line of choices, if there is one, from the start of the input.
  explicit Choices(std::string_view& input);

  std::string_view rest() const { return rest_; }

  size_t below(size_t count);
  bool flag() { return below(2) != 0; }

  template <class Value>
  Value pick(std::initializer_list<Value> values) {
    return values.begin()[below(values.size())];
  }

 private:
  std::string_view rest_;
};

std::string with_choices(std::string_view choices, std::string_view body);

/// The shaders of an input, and the files that they may include. It points into the input.
class Shaders {
 public:
  /// The first line of each part is a stage's file ending, such as "frag", or a name that ends in ".inc". A part with
  /// neither is a compute shader.
  explicit Shaders(std::string_view text);

  /// There is at least one, and each has one string.
  const std::vector<glslang_ext::Unit>& units() const { return units_; }

  /// A path that names no part gives the first unit, its second half or nothing, by the path's length.
  std::optional<std::string_view> find_file(std::string_view path) const;
  glslang_ext::IncludeCallback includer() const;

 private:
  std::vector<glslang_ext::Unit> units_;
  std::map<std::string_view, std::string_view> files_;
};

}  // namespace glslx::test
