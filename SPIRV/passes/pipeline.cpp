#include "SPIRV/passes/pipeline.h"

#include <cassert>

#include "SPIRV/module/attachments.h"
#include "SPIRV/passes/passes.h"

namespace glslx::spirv {
namespace {

/// The size up to which a function is copied to several calls. Drivers inline the rest.
constexpr uint32_t kInlinedForSpeed = 64;
constexpr uint32_t kInlinedForSize = 8;

/// Each round finds less, and a bound keeps the time linear.
constexpr int kMostRounds = 3;

}  // namespace

void optimise(Module& module, Goal goal) {
  const auto checked = [&](bool changed) {
    assert(find_broken_form(module).empty());
    return changed;
  };
  const uint32_t most_copied = goal == Goal::Speed ? kInlinedForSpeed : kInlinedForSize;

  // Inlining comes first: a variable that is passed to a call, or shared by two functions, cannot be promoted.
  mark_unknown_instructions(module);
  checked(
      inline_calls(module, [&](const Callee& callee) { return callee.call_count == 1 || callee.size <= most_copied; }));
  checked(prune_functions(module));

  SpvBuilder builder(module);
  builder.adopt_globals();
  checked(localize_private(builder));
  checked(replace_aggregates_by_scalars(builder));
  checked(promote_locals(builder));
  checked(fold(builder));
  // Folding makes indices and conditions constant, which lets further aggregates split and further phis fold.
  bool has_cut = false;
  for (int round = 1; round < kMostRounds; ++round) {
    const bool cut = checked(remove_dead_branches(builder));
    const bool promoted = checked(replace_aggregates_by_scalars(builder)) && checked(promote_locals(builder));
    if (!cut && !promoted) break;
    has_cut |= cut;
    checked(fold(builder));
  }
  if (has_cut) checked(prune_functions(module));

  checked(eliminate_common_subexpressions(module));
  // Arms become empty only once dead code is gone, and their conditions become dead only once the arms are.
  checked(remove_dead_code(module));
  checked(merge_blocks(module));
  if (checked(flatten_selections(module))) {
    checked(merge_blocks(module));
    checked(remove_dead_code(module));
  }
  remove_dangling_attachments(module);
}

}  // namespace glslx::spirv
