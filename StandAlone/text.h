#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace glslx::command {

inline std::string quote(std::string_view text) { return std::string("'").append(text).append("'"); }

/// Whether `word` is in a list whose entries each end with a space. One string, unlike an array, needs no pointers.
constexpr bool is_one_of(std::string_view word, std::string_view list) {
  for (size_t end = list.find(' '); end != std::string_view::npos; end = list.find(' ')) {
    if (list.substr(0, end) == word) return true;
    list.remove_prefix(end + 1);
  }
  return false;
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
