#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "StandAlone/system/system.h"
#include "api/whole_number.h"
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

/// A whole text as a decimal number.
inline std::optional<uint32_t> parse_count(std::string_view text) { return glslang_ext::whole_number<uint32_t>(text); }

inline std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) letter = to_lower(letter);
  return lower;
}

constexpr bool is_separator(char letter) { return letter == '/' || (os::kIsWindows && letter == '\\'); }

/// The `C:` that a path starts with on Windows, or nothing.
constexpr std::string_view drive_of(std::string_view path) {
  return path.substr(0, os::kIsWindows && path.size() >= 2 && path[1] == ':' ? 2 : 0);
}

/// Whether a path has a root or a drive, so that no folder can be put before it.
constexpr bool is_rooted(std::string_view path) {
  return !drive_of(path).empty() || (!path.empty() && is_separator(path[0]));
}

/// The folder of a path with its final separator, or its drive, or nothing.
constexpr std::string_view folder_of(std::string_view path) {
  const size_t last = os::kIsWindows ? path.find_last_of("/\\") : path.rfind('/');
  return last == std::string_view::npos ? drive_of(path) : path.substr(0, last + 1);
}

/// `folder` may be empty, and need not end in a separator.
inline std::string path_in(std::string_view folder, std::string_view name) {
  std::string path(folder);
  if (folder != drive_of(folder) && !is_separator(folder.back())) path += '/';
  return path.append(name);
}

constexpr std::string_view file_name_of(std::string_view path) { return path.substr(folder_of(path).size()); }

/// The file's name, in lower case where the system ignores case.
inline std::string comparable_name_of(std::string_view path) {
  return os::kIsWindows ? lower_case(file_name_of(path)) : std::string(file_name_of(path));
}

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
