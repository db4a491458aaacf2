#include "gtests/support/difference.h"

#include <algorithm>
#include <array>

#include "gtests/support/files.h"
#include "gtests/support/interface.h"
#include "gtests/support/memory_use.h"
#include "gtests/support/pattern.h"

namespace glslx::test {
namespace {

/// By `DifferenceKind`.
constexpr auto kDifferenceKeywords =
    std::to_array<std::string_view>({"accepts", "accepts-invalid", "refuses", "writes-invalid", "crashes", "interface",
                                     "capability", "memory", "values"});

/// One compiler points at the start of a call that spans lines, and the other at its end.
std::string statement_at(std::string_view source, size_t line_number) {
  const std::vector<std::string> lines = split_lines(without_comments(source));
  if (line_number == 0 || line_number > lines.size()) return "";
  const Pattern ends_statement(R"(^\s*(#|$)|[;{}]\s*$)");
  size_t first = line_number - 1;
  while (first > 0 && !ends_statement.found_in(lines[first - 1])) --first;
  std::string statement = lines[first];
  for (size_t i = first; i + 1 < lines.size() && !ends_statement.found_in(lines[i]); ++i)
    statement += " " + lines[i + 1];
  return statement;
}

std::vector<Difference> our_errors(DifferenceKind kind, std::string_view source, const glslang_ext::Result& ours) {
  const std::vector<std::string> lines = split_lines(source);
  std::vector<Difference> found;
  for (const auto& [severity, name, message, location, notes] : ours.diagnostics) {
    if (severity != glslang_ext::Severity::Error) continue;
    // The number says nothing after #line or in an included file.
    const bool is_numbered = location.line - 1 < lines.size() && lines[location.line - 1] == location.line_text;
    found.push_back({kind, name + ": " + message,
                     is_numbered ? statement_at(source, location.line) : without_comments(location.line_text)});
  }
  return found;
}

/// Upstream's later errors mostly follow from its first.
Difference upstream_error(std::string_view source, const glslang_ext::Result& upstream) {
  const glslang_ext::Diagnostic& error =
      *std::ranges::find(upstream.diagnostics, glslang_ext::Severity::Error, &glslang_ext::Diagnostic::severity);
  return {DifferenceKind::Refuses, error.message, statement_at(source, error.location.line)};
}

/// A compiler may leave out a load or a computation whose value is unused, so those count only if both modules have
/// them.
Facts memory_facts(const MemoryUse& use, const MemoryUse& other) {
  const Pattern has_effect(R"(^Op\w*(Store|Write|Atomic|Barrier|Accumulate)|^Op.* Volatile)");
  Facts facts;
  for (const auto& [subject, forms] : use) {
    for (const std::string& form : forms) {
      const std::string fact = std::string(subject).append(": ").append(form);
      if (other.contains(subject) || has_effect.found_in(fact)) facts.insert(fact);
    }
  }
  return facts;
}

std::vector<Difference> module_differences(const Listing& our_module, const Listing& upstream_module) {
  const Interface ours = interface_of(our_module);
  const Interface upstream = interface_of(upstream_module);
  std::vector<Difference> found;
  const auto add_missing = [&](DifferenceKind kind, const char* label, const Facts& facts, const Facts& others) {
    for (const std::string& fact : facts) {
      if (!others.contains(fact)) found.push_back({kind, label + fact});
    }
  };
  add_missing(DifferenceKind::Capability, "", ours.capabilities, upstream.capabilities);
  add_missing(DifferenceKind::Interface, "only ours: ", ours.facts, upstream.facts);
  add_missing(DifferenceKind::Interface, "only upstream: ", upstream.facts, ours.facts);
  // A compiler may leave out a read whose value is unused.
  add_missing(DifferenceKind::Interface, "only ours: ", ours.read_built_ins, upstream.declared_built_ins);
  add_missing(DifferenceKind::Interface, "only upstream: ", upstream.read_built_ins, ours.declared_built_ins);

  const MemoryUse our_use = memory_use_of(our_module);
  const MemoryUse upstream_use = memory_use_of(upstream_module);
  const Facts our_facts = memory_facts(our_use, upstream_use);
  const Facts upstream_facts = memory_facts(upstream_use, our_use);
  add_missing(DifferenceKind::Memory, "only ours: ", our_facts, upstream_facts);
  add_missing(DifferenceKind::Memory, "only upstream: ", upstream_facts, our_facts);
  return found;
}

}  // namespace

std::string_view keyword_of(DifferenceKind kind) { return kDifferenceKeywords.at(static_cast<size_t>(kind)); }

std::optional<DifferenceKind> parse_difference_kind(std::string_view keyword) {
  const auto* found = std::ranges::find(kDifferenceKeywords, keyword);
  if (found == kDifferenceKeywords.end()) return std::nullopt;
  return static_cast<DifferenceKind>(found - kDifferenceKeywords.begin());
}

std::string describe(const Difference& difference) {
  const std::string text = std::string(keyword_of(difference.kind)) + " `" + difference.detail + "`";
  return difference.statement.empty() ? text : text + " at `" + difference.statement + "`";
}

std::string without_comments(std::string_view source) {
  std::string code(source);
  for (const std::string& comment : Pattern(R"(//.*(*SKIP)(*FAIL)|/\*[\s\S]*?\*/)").captures(source)) {
    const size_t at = code.find(comment);
    if (at != std::string::npos) code.replace(at, comment.size(), std::ranges::count(comment, '\n'), '\n');
  }
  return Pattern("//.*").erase_from(code);
}

std::vector<Difference> find_differences(std::string_view source, const glslang_ext::Result& ours,
                                         const std::optional<glslang_ext::Result>& upstream) {
  const bool we_accept = ours.status == glslang_ext::Status::Success;
  if (!upstream) {
    if (we_accept) return {{DifferenceKind::Crashes, "accepted"}};
    return our_errors(DifferenceKind::Crashes, source, ours);
  }
  if (upstream->status != glslang_ext::Status::Success) {
    if (we_accept) return {upstream_error(source, *upstream)};
    return {};
  }

  const std::string error = spirv_val_error(upstream->words, upstream->vulkan);
  if (!we_accept)
    return our_errors(error.empty() ? DifferenceKind::Accepts : DifferenceKind::AcceptsInvalid, source, ours);
  if (!error.empty()) return {{DifferenceKind::WritesInvalid, error.substr(0, error.find('\n'))}};
  return module_differences(Listing(ours.words), Listing(upstream->words));
}

}  // namespace glslx::test
