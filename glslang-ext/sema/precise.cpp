#include "glslang-ext/sema/precise.h"

#include <algorithm>
#include <map>

namespace glslx {
namespace {

/// Works backwards from precise results. It ignores the order of statements, so it may mark too much but never too
/// little.
class Propagation {
 public:
  explicit Propagation(Program& program) : program_(program) {}

  void run(const std::vector<ExprId>& returned) {
    pending_ = returned;
    for (const Stmt& stmt : program_.stmts) {
      if (stmt.kind == StmtKind::Declare && stmt.expr) record_initializer(stmt);
    }
    for (uint32_t index = 0; index < program_.exprs.size(); ++index) record_writes(ExprId(index));
    while (!pending_.empty()) {
      const ExprId id = pending_.back();
      pending_.pop_back();
      mark(id);
    }
  }

 private:
  /// A variable, and the member if it is a block. All memory behind references counts as one.
  using Cell = std::pair<uint32_t, uint32_t>;

  Cell cell_of(ExprId place) const {
    uint32_t member = 0;
    for (Expr step = program_[place];; step = program_[program_.operand(step, 0)]) {
      if (step.kind == ExprKind::Dereference) return {VariableId::kNone, 0};
      if (step.kind == ExprKind::Variable) return {step.payload, program_.types.is_block(step.type) ? member : 0};
      if (step.kind == ExprKind::Member) member = step.payload;
    }
  }

  bool is_precise(ExprId place) const {
    if (program_.types[program_[place].type].contains.has(Contains::PreciseMember)) return true;
    for (Expr step = program_[place]; step.kind != ExprKind::Dereference;) {
      if (step.kind == ExprKind::Variable) return program_.variables[step.variable()].is_precise;
      const Expr whole = program_[program_.operand(step, 0)];
      if (step.kind == ExprKind::Member && program_.types.struct_of(whole.type).members[step.payload].is_precise)
        return true;
      step = whole;
    }
    return false;
  }

  void record_initializer(const Stmt& stmt) {
    const Variable& variable = program_.variables[stmt.variable];
    const bool is_wanted = variable.is_precise || program_.types[variable.type].contains.has(Contains::PreciseMember);
    (is_wanted ? pending_ : sources_[{stmt.variable.index, 0}]).push_back(stmt.expr);
  }

  /// Assignments and calls write the places among their operands.
  void record_writes(ExprId id) {
    const Expr expr = program_[id];
    if (expr.kind != ExprKind::Assign && expr.kind != ExprKind::Call && expr.kind != ExprKind::BuiltinCall) return;
    for (const ExprId operand : program_.operands(expr)) {
      if (program_[operand].is_place()) (is_precise(operand) ? pending_ : sources_[cell_of(operand)]).push_back(id);
    }
  }

  void mark(ExprId id) {
    Expr& expr = program_.exprs[id];
    if (expr.traits.has(ExprTrait::Precise)) return;
    expr.traits.add(ExprTrait::Precise);
    if (expr.is_place()) {
      const std::vector<ExprId> sources = std::exchange(sources_[cell_of(id)], {});
      pending_.insert(pending_.end(), sources.begin(), sources.end());
      return;
    }
    // A plain assignment does not read its target.
    const bool only_writes = expr.kind == ExprKind::Assign && expr.operation == Operation::None;
    for (const ExprId operand : program_.operands(expr).subspan(only_writes ? 1 : 0)) pending_.push_back(operand);
  }

  Program& program_;
  std::map<Cell, std::vector<ExprId>> sources_;
  std::vector<ExprId> pending_;
};

}  // namespace

void propagate_precise(Sema& sema) {
  if (sema.deferred.has_precise) Propagation(sema.program).run(sema.deferred.precise_returns);
}

}  // namespace glslx
