#include "StandAlone/depfile.h"

namespace glslx::command {

std::string escape_for_make(std::string_view path) {
  std::string escaped;
  size_t backslashes = 0;
  for (const char letter : path) {
    // Backslashes are literal, except that a run of them before a blank is halved.
    if (letter == ' ' || letter == '\t') escaped.append(backslashes + 1, '\\');
    if (letter == '#') escaped += '\\';
    if (letter == '$') escaped += '$';
    escaped += letter;
    backslashes = letter == '\\' ? backslashes + 1 : 0;
  }
  return escaped;
}

std::string dependency_rule(const Input& input, const std::vector<std::string>& included_files) {
  std::string rule = input.rule_target + ":";
  if (input.path != kStandardStream) rule.append(" ").append(escape_for_make(input.path));
  for (const std::string& path : included_files) rule.append(" ").append(escape_for_make(path));
  return rule + "\n";
}

}  // namespace glslx::command
