#include "StandAlone/programs.h"

#include <algorithm>

#include "StandAlone/text.h"

namespace glslx::command {

std::vector<std::string> split_list(std::string_view list) {
  std::vector<std::string> entries;
  bool is_quoted = false;
  entries.emplace_back();
  for (const char letter : list) {
    if (os::kIsWindows && letter == '"') {
      is_quoted = !is_quoted;
    } else if (letter == os::kListSeparator && !is_quoted) {
      entries.emplace_back();
    } else {
      entries.back() += letter;
    }
  }
  std::erase(entries, "");
  return entries;
}

std::string find_program(std::span<const std::string_view> names, std::span<const std::string> folders,
                         std::span<const std::optional<FileIdentity>> excluded) {
  for (const std::string& folder : folders) {
    for (const std::string_view name : names) {
      std::string path = path_in(folder, name).append(os::kProgramSuffix);
      if (os::is_program(path) && std::ranges::count(excluded, os::identify(path)) == 0) return path;
    }
  }
  return {};
}

}  // namespace glslx::command
