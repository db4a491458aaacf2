#include "StandAlone/programs.h"

#include <algorithm>

#include "StandAlone/files.h"
#include "StandAlone/text.h"

namespace glslx::command {
namespace {

bool is_among(const std::string& path, std::span<const std::string> others) {
  const std::optional<FileIdentity> identity = os::identify(path);
  return std::ranges::any_of(
      others, [&](const std::string& other) { return other == path || (identity && identity == os::identify(other)); });
}

}  // namespace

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
                         std::span<const std::string> excluded) {
  for (const std::string& folder : folders) {
    for (const std::string_view name : names) {
      std::string path = path_in(folder, name).append(os::kProgramSuffix);
      if (os::is_program(path) && !is_among(path, excluded)) return path;
    }
  }
  return {};
}

}  // namespace glslx::command
