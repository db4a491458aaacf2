#include "glslang-ext/lint/lint.h"

#include <algorithm>
#include <memory>

#include "glslang-ext/base/limits.h"
#include "glslang-ext/lint/report.h"
#include "glslang-ext/lint/text_checks.h"
#include "glslang-ext/lint/walk.h"

// Which scenarios a shader is run in, and what must be found in them for a warning.

namespace glslx {
namespace linter {
namespace {

struct Contents {
  bool has_matrices = false;
  bool has_subgroup_matrices = false;
  bool has_barriers = false;
};

Contents contents_of(const Program& program) {
  Contents contents;
  for (const Expr& expr : program.exprs) {
    if (program.types[expr.type].is_coop_matrix()) {
      contents.has_matrices = true;
      if (program.default_of(program.types.coop_matrix_of(expr.type).scope) != kScopeWorkgroup)
        contents.has_subgroup_matrices = true;
    }
    if (expr.kind == ExprKind::BuiltinCall && is_barrier(row_of(expr))) contents.has_barriers = true;
  }
  return contents;
}

class Survey {
 public:
  Survey(const Program& program, const LintOptions& options, Contents contents)
      : program_(program), options_(options), contents_(contents) {}

  SmallVector<uint32_t> subgroup_sizes() const;
  /// Adds what is found at the first size, and at the second too if the code runs there.
  void add_findings(List<uint32_t> sizes, bool uses_defaults, Findings& findings) const;

 private:
  Findings find(uint32_t subgroup_size, bool uses_defaults, bool is_for_comparison) const;
  bool may_be_replaced(const Finding& finding) const;

  const Program& program_;
  const LintOptions& options_;
  Contents contents_;
};

/// Matrix hardware has 32 or 64. Vulkan wants the X size to be a multiple of the subgroup size, so a shader whose X
/// size is not may be meant for smaller subgroups. Or its author does not know that rule, and still means 32.
SmallVector<uint32_t> Survey::subgroup_sizes() const {
  if (options_.subgroup_size != 0 && options_.subgroup_size <= limits::kLargestSubgroup)
    return {options_.subgroup_size};
  const Sample sample = sample_of(program_, options_, {.subgroup_size = 64}, true);
  if (!contents_.has_subgroup_matrices || sample.size[0] % 64 == 0) return {32, 64};
  if (sample.size[0] % 32 == 0) return {32};
  const uint32_t small = sample.size[0] % 8 == 0 ? 8 : limits::kSmallestSubgroup;
  if (sample.count() % 32 == 0) return {small, 32};
  if (sample.size[0] % 16 == 0) return {small, 16};
  return {small};
}

Findings Survey::find(uint32_t subgroup_size, bool uses_defaults, bool is_for_comparison) const {
  Findings findings;
  findings.is_for_comparison = is_for_comparison;
  for (const bool is_first_workgroup : {false, true}) {
    const Scenario scenario{subgroup_size, uses_defaults, is_first_workgroup};
    std::make_unique<Walk>(program_, options_, scenario,
                           sample_of(program_, options_, scenario, contents_.has_matrices), findings)
        ->run();
  }
  return findings;
}

/// A host that sets a constant to the subgroup size will replace its default. But the bound on components always rests
/// on that size, and no real one gives such an index, so there only a placeholder is excused.
bool Survey::may_be_replaced(const Finding& finding) const {
  return finding.id != Diag::ComponentOutOfBounds || std::ranges::any_of(finding.from.constants, [&](SpecExprId id) {
           return id && program_.constants[program_.spec_exprs[id].default_value].bits <= 1;
         });
}

void Survey::add_findings(List<uint32_t> sizes, bool uses_defaults, Findings& findings) const {
  Findings found = find(sizes[0], uses_defaults, false);
  std::erase_if(found.all, [&](const auto& entry) { return findings.has(entry.second); });
  if (found.all.empty()) return;
  const Findings at_second = sizes.size() > 1 ? find(sizes[1], uses_defaults, true) : found;
  // What is found at both of these sizes does not depend on the size.
  const Findings at_smallest = find(limits::kSmallestSubgroup, uses_defaults, true);
  const Findings at_largest = find(limits::kLargestSubgroup, uses_defaults, true);
  for (auto& entry : found.all) {
    Finding& finding = entry.second;
    finding.needs_defaults = uses_defaults;
    finding.needs_subgroup_size = at_smallest.refutes(finding) || at_largest.refutes(finding);
    const bool is_guess =
        uses_defaults && options_.specialization.empty() && at_smallest.refutes(finding) && may_be_replaced(finding);
    if (!at_second.refutes(finding) && !is_guess) findings.add(finding);
  }
}

}  // namespace
}  // namespace linter

void lint(const Program& program, const LintOptions& options, Diagnostics& diagnostics) {
  const linter::Contents contents = linter::contents_of(program);
  linter::Findings findings;
  linter::check_text(program, findings);
  const linter::Survey survey(program, options, contents);
  const SmallVector<uint32_t> sizes = survey.subgroup_sizes();
  if (contents.has_matrices || contents.has_barriers) {
    // What is wrong for any specialization comes first, so that its message names no default.
    survey.add_findings(sizes, false, findings);
    if (program.spec_exprs.size() != 0) survey.add_findings(sizes, true, findings);
  }
  linter::report_findings(program, options, sizes, findings, diagnostics);
}

}  // namespace glslx
