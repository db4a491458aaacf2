#include "SPIRV/builder/control_flow.h"

#include <algorithm>

namespace glslx::spirv {

void ControlFlow::close(Op terminator, List<Word> operands) {
  builder_.emit_void(terminator, operands);
  builder_.function().blocks.push_back({std::exchange(label_, 0), builder_.open_block_});
  builder_.open_block_.clear();
}

bool ControlFlow::branch(ResultId target) {
  if (!is_reachable()) return false;
  close(Op::Branch, {target});
  return true;
}

void ControlFlow::push(const Construct& construct) {
  constructs_.push_back(construct);
  greatest_depth_ = std::max(greatest_depth_, constructs_.size());
}

void ControlFlow::open_merge() {
  const Construct construct = constructs_.back();
  constructs_.pop_back();
  open(construct.merge);
  if (!construct.is_merge_reached) close(Op::Unreachable, {});
}

void ControlFlow::return_from_function(ResultId value) {
  if (value == 0) return close(Op::Return, {});
  close(Op::ReturnValue, {value});
}

void ControlFlow::begin_if(ResultId condition, Word control, bool has_else) {
  const ResultId then = new_label();
  const ResultId otherwise = new_label();
  const ResultId merge = has_else ? new_label() : otherwise;
  push({.kind = Kind::If, .merge = merge, .next = otherwise, .is_merge_reached = !has_else});
  builder_.emit_void(Op::SelectionMerge, {merge, control});
  close(Op::BranchConditional, {condition, then, otherwise});
  open(then);
}

void ControlFlow::begin_else() {
  Construct& selection = constructs_.back();
  selection.is_merge_reached = branch(selection.merge);
  open(selection.next);
}

void ControlFlow::begin_unless(ResultId condition) {
  const ResultId otherwise = new_label();
  const ResultId merge = new_label();
  push({.kind = Kind::If, .merge = merge, .next = merge, .is_merge_reached = true});
  builder_.emit_void(Op::SelectionMerge, {merge, 0});
  close(Op::BranchConditional, {condition, merge, otherwise});
  open(otherwise);
}

void ControlFlow::end_selection() {
  if (branch(constructs_.back().merge)) constructs_.back().is_merge_reached = true;
  open_merge();
}

void ControlFlow::begin_loop(List<Word> control) {
  const ResultId header = new_label();
  const ResultId first = new_label();
  push({.kind = Kind::Loop, .merge = new_label(), .next = new_label(), .header = header});
  branch(header);
  open(header);
  Words operands{constructs_.back().merge, constructs_.back().next};
  operands.append(control);
  builder_.emit_void(Op::LoopMerge, operands);
  branch(first);
  open(first);
}

void ControlFlow::leave_loop_unless(ResultId condition) {
  const ResultId body = new_label();
  constructs_.back().is_merge_reached = true;
  close(Op::BranchConditional, {condition, body, constructs_.back().merge});
  open(body);
}

bool ControlFlow::begin_continuing() {
  Construct& loop = constructs_.back();
  if (branch(loop.next)) loop.is_next_reached = true;
  open(loop.next);
  loop.is_continuing = true;
  return loop.is_next_reached;
}

bool ControlFlow::is_between_iterations() const { return std::ranges::any_of(constructs_, &Construct::is_continuing); }

void ControlFlow::end_loop(ResultId condition) {
  Construct& loop = constructs_.back();
  if (condition == 0) {
    branch(loop.header);
  } else {
    loop.is_merge_reached = true;
    close(Op::BranchConditional, {condition, loop.header, loop.merge});
  }
  open_merge();
}

void ControlFlow::begin_switch(ResultId selector, Word control, List<Case> cases, uint32_t clause_count,
                               std::optional<uint32_t> default_clause) {
  const Module& module = builder_.module();
  const ResultId first = module.id_bound();
  for (uint32_t i = 0; i < clause_count; ++i) new_label();
  const ResultId merge = new_label();
  push({.kind = Kind::Switch, .merge = merge, .next = first, .is_merge_reached = !default_clause});

  const bool is_wide = module.operands_of(module.type_of(selector))[0] == 64;
  Words operands{selector, default_clause ? first + *default_clause : merge};
  for (const Case& one : cases) {
    operands.push_back(static_cast<Word>(one.value));
    if (is_wide) operands.push_back(static_cast<Word>(one.value >> 32));
    operands.push_back(first + one.clause);
  }
  builder_.emit_void(Op::SelectionMerge, {merge, control});
  close(Op::Switch, operands);
}

void ControlFlow::begin_clause() {
  const ResultId clause = constructs_.back().next++;
  branch(clause);
  open(clause);
}

void ControlFlow::break_out() {
  const auto target =
      std::find_if(constructs_.rbegin(), constructs_.rend(), [](const Construct& one) { return one.kind != Kind::If; });
  target->is_merge_reached = true;
  branch(target->merge);
}

void ControlFlow::continue_loop() {
  const auto loop = std::find_if(constructs_.rbegin(), constructs_.rend(),
                                 [](const Construct& one) { return one.kind == Kind::Loop; });
  loop->is_next_reached = true;
  branch(loop->next);
}

}  // namespace glslx::spirv
