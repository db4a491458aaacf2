#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "SPIRV/module/module.h"

namespace glslx::spirv {

/// A broken rule, or a reason why a module cannot be converted.
struct Finding {
  const char* rule;
  InstId inst;  ///< None if it is about the whole module.
  std::string message;
  bool is_error = true;
};

using TextParts = List<std::string_view>;

class Findings {
 public:
  void error(const char* rule, InstId inst, TextParts message) { add(rule, inst, message, true); }
  void warning(const char* rule, InstId inst, TextParts message) { add(rule, inst, message, false); }

  void append(const Findings& others);
  /// Takes back the errors of a rule.
  void drop(std::string_view rule) {
    error_count_ -= std::erase_if(findings_, [&](const Finding& each) { return each.is_error && each.rule == rule; });
  }

  size_t error_count() const { return error_count_; }
  const std::vector<Finding>& all() const { return findings_; }

 private:
  void add(const char* rule, InstId inst, TextParts message, bool is_error);

  std::vector<Finding> findings_;
  size_t error_count_ = 0;
};

std::string join(TextParts parts);

/// For each type, the first instruction of a function that makes, loads or declares a value of it. A type has no line
/// of its own, so that stands in for it.
IdTable<InstId> first_uses_of_types(const Module& module);

}  // namespace glslx::spirv
