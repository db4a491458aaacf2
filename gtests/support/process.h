#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace glslx::test {

struct ProcessOptions {
  std::filesystem::path directory = {};                 ///< By default, the current one.
  std::string input = {};                               ///< What the program reads on stdin.
  std::map<std::string, std::string> environment = {};  ///< Set on top of this process's variables.
};

struct ProcessResult {
  int status = 0;  ///< The exit status, or minus the number of the signal that ended the program.
  std::string out;
  std::string err;
};

/// Runs a program to its end. The first word of the command is its path.
ProcessResult run_process(std::vector<std::string> command, const ProcessOptions& options = {});

/// Splits a line into arguments as a shell does.
std::vector<std::string> split_arguments(const std::string& line);

}  // namespace glslx::test
