#pragma once

#include <string>

#include "gtests/support/pattern.h"

namespace glslx::test {

/// The opcodes and extended instructions that match, in the order of the module.
inline std::string sequence_of(const std::string& pattern, const std::string& text) {
  std::string found;
  for (const std::string& name : Pattern(" (?:Op)?(" + pattern + R"()\b)").captures(text.substr(text.find("OpLabel"))))
    found += (found.empty() ? "" : " ") + name;
  return found;
}

}  // namespace glslx::test
