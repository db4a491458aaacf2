#pragma once

#include <filesystem>

namespace glslx::test {

/// Whether one file of the project may include another. Both paths start at the root.
bool may_include(const std::filesystem::path& file, const std::filesystem::path& header);

/// Whether a file may include a header from outside the project, given as it stands between `<` and `>`.
bool may_include_package(const std::filesystem::path& file, const std::filesystem::path& header);

}  // namespace glslx::test
