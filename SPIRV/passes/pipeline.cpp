#include "SPIRV/passes/pipeline.h"

#include <cassert>

#include "SPIRV/module/attachments.h"
#include "SPIRV/passes/effects.h"
#include "SPIRV/passes/passes.h"

namespace glslx::spirv {
namespace {

/// The size up to which a function is copied to several calls. Drivers inline the rest.
constexpr uint32_t kInlinedForSpeed = 64;
constexpr uint32_t kInlinedForSize = 8;
/// The same for a function that gets a constant flag. A driver settles the shape of its loops before it inlines it, so
/// a `continue` that the flag rules out would still keep a loop from being unrolled.
constexpr uint32_t kInlinedForFlag = 1024;
/// The size of all copies of such a function together.
constexpr uint64_t kCopiedForFlag = 16'384;

/// Each round finds less, and a bound keeps the time linear.
constexpr int kMostRounds = 3;

bool is_worth_inlining(const Callee& callee, Goal goal) {
  const bool is_for_flag = callee.gets_constant_flag && uint64_t{callee.size} * callee.call_count <= kCopiedForFlag;
  const uint32_t for_speed = is_for_flag ? kInlinedForFlag : kInlinedForSpeed;
  return !callee.has_qualified_parameter &&
         (callee.call_count == 1 || callee.size <= (goal == Goal::Speed ? for_speed : kInlinedForSize));
}

}  // namespace

void optimise(Module& module, Goal goal, const PassObserver& observer) {
  const auto ran = [&](std::string_view pass, bool changed) {
    if (observer) observer(pass, module);
    assert(observer || find_broken_form(module).empty());
    return changed;
  };

  mark_unknown_instructions(module);
  // A device may round at each mediump variable and copy. Which of those the passes remove depends on the rest of the
  // shader, and an invariant output must not.
  if (has_any_decoration(module, Decoration::Invariant) && has_any_decoration(module, Decoration::RelaxedPrecision)) {
    ran("dead code elimination", remove_dead_code(module));
    ran("block merging", merge_blocks(module));
    ran("mesh count limiting", limit_mesh_counts(module));
    return remove_dangling_attachments(module);
  }

  SpvBuilder builder(module);
  builder.adopt_globals();
  if (goal == Goal::Speed) ran("return merging", merge_returns(builder));
  // Inlining comes first: a variable that is passed to a call, or shared by two functions, cannot be promoted.
  ran("inlining", inline_calls(module, [&](const Callee& callee) { return is_worth_inlining(callee, goal); }));
  ran("dead function elimination", prune_functions(module));

  ran("localization", localize_private(builder));
  ran("scalar replacement", replace_aggregates_by_scalars(builder));
  ran("promotion to SSA", promote_locals(builder));
  ran("constant folding", fold(builder));
  if (goal == Goal::Speed && ran("loop unrolling", unroll_loops(module))) ran("constant folding", fold(builder));
  // Folding makes indices and conditions constant, which lets further aggregates split and further phis fold.
  bool has_cut = false;
  for (int round = 1; round < kMostRounds; ++round) {
    const bool cut = ran("dead branch elimination", remove_dead_branches(builder));
    const bool promoted = ran("scalar replacement", replace_aggregates_by_scalars(builder)) &&
                          ran("promotion to SSA", promote_locals(builder));
    if (!cut && !promoted) break;
    has_cut |= cut;
    ran("constant folding", fold(builder));
  }
  if (has_cut) ran("dead function elimination", prune_functions(module));

  ran("common subexpression elimination", eliminate_common_subexpressions(module));
  // Arms become empty only once dead code is gone, and their conditions become dead only once the arms are.
  ran("dead code elimination", remove_dead_code(module));
  ran("block merging", merge_blocks(module));
  if (ran("if-conversion", flatten_selections(module))) {
    ran("block merging", merge_blocks(module));
    ran("dead code elimination", remove_dead_code(module));
  }
  ran("mesh count limiting", limit_mesh_counts(module));
  remove_dangling_attachments(module);
}

}  // namespace glslx::spirv
