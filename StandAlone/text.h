#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>

#include "glslang-ext/base/letter_case.h"

namespace glslx::command {

inline std::string quote(std::string_view text) { return std::string("'").append(text).append("'"); }

/// Removes the first word, and the space after it, from a list. One string, unlike an array, needs no pointers.
constexpr std::string_view take_word(std::string_view& list) {
  const std::string_view word = list.substr(0, list.find(' '));
  list.remove_prefix(std::min(word.size() + 1, list.size()));
  return word;
}

constexpr bool is_one_of(std::string_view word, std::string_view list) {
  while (!list.empty()) {
    if (take_word(list) == word) return true;
  }
  return false;
}

inline std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) letter = to_lower(letter);
  return lower;
}

/// The folder of a path with its final slash, or nothing.
constexpr std::string_view folder_of(std::string_view path) { return path.substr(0, path.rfind('/') + 1); }

constexpr std::string_view file_name_of(std::string_view path) { return path.substr(folder_of(path).size()); }

/// What follows the last dot of the file's name.
constexpr std::string_view extension_of(std::string_view path) {
  const std::string_view name = file_name_of(path);
  const size_t dot = name.rfind('.');
  return dot == std::string_view::npos ? std::string_view() : name.substr(dot + 1);
}

constexpr std::string_view without_extension(std::string_view path) {
  const std::string_view extension = extension_of(path);
  return extension.empty() ? path : path.substr(0, path.size() - extension.size() - 1);
}

}  // namespace glslx::command
