#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gtests/support/difference.h"
#include "gtests/support/pattern.h"
#include "gtests/support/shader_file.h"

namespace glslx::test {

/// Excuses the differences from upstream that have one cause. It is written as
///
///     KIND `DETAIL` at `SOURCE` with `CONTEXT`: REASON
///
/// SOURCE must match the statement at fault, or the shader if no message names a line. CONTEXT is optional and must
/// match the shader; `$1` in it stands for the first group of SOURCE. Neither sees comments.
class Waiver {
 public:
  /// Throws if a part is missing, or if a pattern would match anything.
  explicit Waiver(const std::string& text);

  DifferenceKind kind() const { return kind_; }
  const std::string& text() const { return text_; }

  bool covers(const Difference& difference, std::string_view shader) const;

 private:
  std::string text_;
  DifferenceKind kind_;
  Pattern detail_;
  Pattern source_;
  std::string context_;
};

/// From the shader's `// upstream:` comments.
std::vector<Waiver> waivers_of(const ShaderFile& shader);

/// Those of the shaders in Test/differences.
std::vector<Waiver> witnessed_waivers();

bool is_waived(const std::vector<Waiver>& waivers, const Difference& difference, std::string_view shader);

/// The differences that no waiver covers and the waivers that cover none, one a line; empty if there are none.
std::string waiver_faults(const std::vector<Waiver>& waivers, const std::vector<Difference>& differences,
                          std::string_view shader);

}  // namespace glslx::test
