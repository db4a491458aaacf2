#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "glslang_ext/compile.h"

namespace glslx::test {

/// A wrong shader that makes a poor file: it is huge, it is not text, it has two units, or its fault ends the compile
/// in the first lines.
struct GeneratedSource {
  std::string diagnostic;  ///< The name of the last diagnostic that it must give.
  std::string text;
  size_t count = 1;          ///< How many diagnostics it must give.
  std::string other_unit{};  ///< If it is not empty, the two are linked.

  glslang_ext::Result compile() const;
};

/// It gives a warning, and a module that breaks a rule of Vulkan, so it cannot be a golden shader.
std::string atomic_in_row_major_matrix();

std::vector<GeneratedSource> generated_sources();

}  // namespace glslx::test
