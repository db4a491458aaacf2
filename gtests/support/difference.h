#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "glslang_ext/compile.h"

namespace glslx::test {

enum class DifferenceKind : uint8_t {
  Accepts,         ///< We refuse, and upstream's module passes spirv-val. The detail is our error's name and message.
  AcceptsInvalid,  ///< The same, but upstream's module is invalid.
  Refuses,         ///< We accept. The detail is upstream's first error.
  WritesInvalid,   ///< We accept. The detail is what spirv-val says about upstream's module.
  Crashes,         ///< The detail is "accepted", or our error's name and message.
  Interface,       ///< The detail is a fact that only one module has.
  Capability,      ///< The detail is a capability that only our module needs.
  Memory,          ///< The detail is a decoration, memory operand or scope that only one module has.
  Values,          ///< A kernel gives another output.
};

/// The word for a kind in an `// upstream:` comment.
std::string_view keyword_of(DifferenceKind kind);
std::optional<DifferenceKind> parse_difference_kind(std::string_view keyword);

/// One way in which upstream treats a shader otherwise than glslang-ext.
struct Difference {
  DifferenceKind kind;
  std::string detail;
  /// If a message names a line: that line and the others of its statement, joined and without comments.
  std::string statement = {};
};

std::string describe(const Difference& difference);

/// Keeps the numbers of the lines.
std::string without_comments(std::string_view source);

/// Compares two compiles of `source`. There is no result from upstream if it crashed. Our module must be valid.
std::vector<Difference> find_differences(std::string_view source, const glslang_ext::Result& ours,
                                         const std::optional<glslang_ext::Result>& upstream);

}  // namespace glslx::test
