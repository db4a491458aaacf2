#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace glslx::command {

struct JobLine {
  size_t number = 0;  ///< Of its first line.
  std::vector<std::string> arguments;
  std::string_view fault = {};  ///< Why it cannot be run, if it cannot.
};

/// One job a line. Quotes and backslashes work as in a POSIX shell, so one at the end continues the line,
/// but nothing is expanded. Blank lines and comments are left out. On Windows a backslash belongs to a path:
/// it escapes nothing, and continues a line only as a word of its own.
std::vector<JobLine> split_job_list(std::string_view text);

}  // namespace glslx::command
