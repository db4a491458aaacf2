#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "SPIRV/module/module.h"

namespace glslx::spirv {

enum class FindingId : uint8_t {
#define FINDING(name, severity) name,
#include "SPIRV/matrix/findings.def"
#undef FINDING
  Count,
};

std::string_view name_of(FindingId id);
/// Otherwise it is a warning.
bool is_error(FindingId id);

/// A broken rule, or a reason why a module cannot be converted.
struct Finding {
  FindingId id;
  InstId inst;  ///< None if it is about the whole module.
  std::string message;
};

using TextParts = List<std::string_view>;

class Findings {
 public:
  void report(FindingId id, InstId inst, TextParts message);
  void append(const Findings& others);
  /// Takes back all findings of one kind.
  void drop(FindingId id);

  size_t error_count() const { return error_count_; }
  const std::vector<Finding>& all() const { return findings_; }

 private:
  std::vector<Finding> findings_;
  size_t error_count_ = 0;
};

std::string join(TextParts parts);

/// For each type, the first instruction of a function that makes, loads or declares a value of it. A type has no line
/// of its own, so that stands in for it.
IdTable<InstId> first_uses_of_types(const Module& module);

}  // namespace glslx::spirv
