#include "glslang-ext/sema/precise.h"

#include <algorithm>

namespace glslx {
namespace {

/// Works backwards from precise results. It ignores the order of statements, so it may mark too much but never too
/// little.
class Propagation {
 public:
  explicit Propagation(Program& program)
      : program_(program), sources_(program.variables.size()), is_reached_(program.variables.size()) {}

  void run(const std::vector<ExprId>& returned) {
    pending_ = returned;
    for (const Stmt& stmt : program_.stmts) {
      if (stmt.kind == StmtKind::Declare && stmt.expr) sources_[stmt.variable.index].push_back(stmt.expr);
    }
    for (uint32_t index = 0; index < program_.exprs.size(); ++index) record_writes(ExprId(index));
    for (uint32_t index = 0; index < program_.variables.size(); ++index) {
      if (program_.variables[VariableId(index)].is_precise) reach(VariableId(index));
    }
    while (!pending_.empty()) {
      Expr& expr = program_.exprs[pending_.back()];
      pending_.pop_back();
      if (expr.traits.has(ExprTrait::Precise)) continue;
      expr.traits.add(ExprTrait::Precise);
      if (expr.kind == ExprKind::Variable) reach(expr.variable());
      for (const ExprId operand : program_.operands(expr)) pending_.push_back(operand);
    }
  }

 private:
  /// Assignments and calls write the places among their operands.
  void record_writes(ExprId id) {
    const Expr expr = program_[id];
    if (expr.kind != ExprKind::Assign && expr.kind != ExprKind::Call && expr.kind != ExprKind::BuiltinCall) return;
    for (const ExprId operand : program_.operands(expr)) {
      if (!program_[operand].is_place()) continue;
      if (has_precise_member(operand)) pending_.push_back(id);
      if (const VariableId root = program_.locate(operand).root) sources_[root.index].push_back(id);
    }
  }

  bool has_precise_member(ExprId place) const {
    if (program_.types[program_[place].type].holds.has(Holds::PreciseMember)) return true;
    for (Expr step = program_[place]; step.kind != ExprKind::Variable && step.kind != ExprKind::Referent;) {
      const Expr whole = program_[program_.operand(step, 0)];
      if (step.kind == ExprKind::Member && program_.types.struct_of(whole.type).members[step.payload].is_precise)
        return true;
      step = whole;
    }
    return false;
  }

  void reach(VariableId variable) {
    if (is_reached_[variable.index]) return;
    is_reached_[variable.index] = true;
    pending_.insert(pending_.end(), sources_[variable.index].begin(), sources_[variable.index].end());
  }

  Program& program_;
  std::vector<std::vector<ExprId>> sources_;
  std::vector<bool> is_reached_;
  std::vector<ExprId> pending_;
};

}  // namespace

void propagate_precise(Sema& sema) {
  const Program& program = sema.program;
  bool is_used = !sema.precise_returns.empty() || std::ranges::any_of(program.variables, &Variable::is_precise);
  for (uint32_t index = 0; index < program.types.size(); ++index) {
    is_used = is_used || program.types[TypeId(index)].holds.has(Holds::PreciseMember);
  }
  if (is_used) Propagation(sema.program).run(sema.precise_returns);
}

}  // namespace glslx
