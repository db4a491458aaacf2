#include "StandAlone/depfile.h"

#include "StandAlone/text.h"

namespace glslx::command {

std::string escape_for_make(std::string_view path) {
  // Make, Ninja and CMake all know the colon of a drive.
  std::string escaped(drive_of(path));
  size_t backslashes = 0;
  for (const char letter : path.substr(escaped.size())) {
    // Backslashes are literal, except that a run of them before an escaped character is halved.
    if (letter == ' ' || letter == '\t' || letter == '#' || letter == ':') escaped.append(backslashes + 1, '\\');
    if (letter == '$') escaped += '$';
    escaped += letter;
    backslashes = letter == '\\' ? backslashes + 1 : 0;
  }
  // A last backslash must not escape what follows the path.
  return backslashes == 0 ? escaped : escaped.append(backslashes, '\\') + ' ';
}

std::string dependency_rule(std::string_view target, std::span<const Input> inputs,
                            const std::vector<std::string>& included_files) {
  std::string rule = std::string(target) + ":";
  for (const Input& input : inputs) {
    if (input.path != kStandardStream) rule.append(" ").append(escape_for_make(input.path));
  }
  for (const std::string& path : included_files) rule.append(" ").append(escape_for_make(path));
  return rule + "\n";
}

}  // namespace glslx::command
