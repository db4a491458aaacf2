#include "glslang-ext/sema/bindings.h"

#include <algorithm>
#include <map>
#include <set>
#include <span>
#include <utility>
#include <vector>

namespace glslx {

namespace {

/// Finds the variables that code names, and follows its calls.
class Uses {
 public:
  /// With `skips_dead_code`, a constant condition or selector hides the branches that it does not take.
  Uses(const Program& program, bool skips_dead_code) : program_(program), skips_dead_code_(skips_dead_code) {}

  void visit(List<StmtId> roots) {
    statements_.assign(roots.begin(), roots.end());
    while (!statements_.empty() || !expressions_.empty()) {
      if (expressions_.empty()) {
        visit_statement(program_.stmts[take(statements_)]);
      } else {
        visit_expression(program_.exprs[take(expressions_)]);
      }
    }
  }

  bool has(VariableId id) const { return variables_.get(id) != 0; }

 private:
  template <class T>
  static T take(std::vector<T>& pending) {
    const T last = pending.back();
    pending.pop_back();
    return last;
  }

  bool is_decided(ExprId test) const { return skips_dead_code_ && test && program_[test].is_constant(); }
  bool holds(ExprId test) const { return program_.constants[program_[test].constant()].bits != 0; }

  /// From the label that a constant selects up to the next `break`.
  std::span<const StmtId> taken_clauses(const Stmt& stmt) const {
    const std::span<const StmtId> body = program_.children(stmt);
    const auto find_label = [&](ConstantId value) {
      return std::ranges::find_if(body, [&](StmtId id) {
        const Stmt& label = program_.stmts[id];
        return label.kind == StmtKind::Case && (label.expr ? program_[label.expr].constant() : ConstantId()) == value;
      });
    };
    auto first = find_label(program_[stmt.expr].constant());
    if (first == body.end()) first = find_label({});
    return {first,
            std::find_if(first, body.end(), [&](StmtId id) { return program_.stmts[id].kind == StmtKind::Break; })};
  }

  void visit_statement(const Stmt& stmt) {
    std::span<const StmtId> children = program_.children(stmt);
    if (stmt.kind == StmtKind::If && is_decided(stmt.expr))
      children = holds(stmt.expr) ? children.first(1) : children.subspan(1);
    if (stmt.kind == StmtKind::Switch && is_decided(stmt.expr)) children = taken_clauses(stmt);
    statements_.insert(statements_.end(), children.begin(), children.end());
    for (const ExprId expr : {stmt.expr, stmt.step}) {
      if (expr) expressions_.push_back(expr);
    }
  }

  void visit_expression(const Expr& expr) {
    std::span<const ExprId> operands = program_.operands(expr);
    if (expr.operation == Operation::Select && is_decided(operands[0]))
      operands = operands.subspan(holds(operands[0]) ? 1 : 2, 1);
    expressions_.insert(expressions_.end(), operands.begin(), operands.end());
    if (expr.kind == ExprKind::Variable) variables_[expr.variable()] = 1;
    if (expr.kind != ExprKind::Call && expr.kind != ExprKind::FunctionName) return;
    const StmtId body = program_.functions[expr.function()].body;
    if (body && std::exchange(functions_[expr.function()], 1) == 0) statements_.push_back(body);
  }

  const Program& program_;
  bool skips_dead_code_;
  std::vector<StmtId> statements_;
  std::vector<ExprId> expressions_;
  SideTable<VariableId, uint8_t> variables_;
  SideTable<FunctionId, uint8_t> functions_;
};

}  // namespace

void assign_bindings(Program& program) {
  const StmtId main = program.functions[program.entry_point.function].body;
  Uses live(program, true);
  live.visit({main});
  Uses emitted(program, false);
  emitted.visit({main});
  emitted.visit(program.global_initializers);

  struct DescriptorSet {
    std::set<uint32_t> given;
    uint32_t next = 0;  ///< No binding below it is free.
  };
  std::map<uint32_t, DescriptorSet> sets;
  std::vector<VariableId> unbound;
  for (const VariableId id : program.globals) {
    Variable& variable = program.variables[id];
    if (variable.binding) {
      sets[variable.set.value_or(0)].given.insert(*variable.binding);
    } else if (is_resource(variable.storage) && emitted.has(id)) {
      // An array in a heap uses up a number too, so that the other resources get those that upstream gives them.
      unbound.push_back(id);
    }
  }
  // Upstream numbers those that name a set first. It leaves at 0 what only dead code or an initializer uses, where it
  // may collide, so here those come last.
  std::ranges::stable_sort(unbound, {},
                           [&](VariableId id) { return std::pair(!live.has(id), !program.variables[id].set); });
  for (const VariableId id : unbound) {
    Variable& variable = program.variables[id];
    DescriptorSet& set = sets[variable.set.value_or(0)];
    while (set.given.contains(set.next)) ++set.next;
    variable.binding = set.next++;
  }
}

}  // namespace glslx
