#pragma once

#include <shaderc/shaderc.h>

#include <cstdint>
#include <string>
#include <vector>

struct shaderc_compilation_result {  // NOLINT(readability-identifier-naming)
  shaderc_compilation_status status = shaderc_compilation_status_success;
  std::string messages = {};
  size_t error_count = 0;
  size_t warning_count = 0;
  /// At most one of the two is filled.
  std::vector<uint32_t> words = {};
  std::string text = {};
};
