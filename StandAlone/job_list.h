#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace glslx::command {

struct JobLine {
  size_t number = 0;
  std::vector<std::string> arguments;
  bool has_open_quote = false;
};

/// One job a line. Quotes and backslashes work as in a POSIX shell, but nothing is expanded. Blank lines and those that
/// start with `#` are left out.
std::vector<JobLine> split_job_list(std::string_view text);

}  // namespace glslx::command
