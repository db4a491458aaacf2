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

ResourceKind kind_of(const Types& types, const Variable& variable) {
  if (variable.storage == Storage::Uniform) return ResourceKind::UniformBuffer;
  if (variable.storage == Storage::Buffer) return ResourceKind::StorageBuffer;
  const TypeId element = types.innermost(variable.type);
  if (types[element].is_storage_tensor()) return ResourceKind::Tensor;
  if (!is_resource(variable.storage) || types[element].kind != TypeKind::Opaque) return ResourceKind::Other;
  switch (types.opaque_of(element).kind) {
    case OpaqueKind::Image: return ResourceKind::Image;
    case OpaqueKind::Texture:
    case OpaqueKind::Attachment: return ResourceKind::Texture;
    case OpaqueKind::CombinedSampler: return ResourceKind::CombinedSampler;
    case OpaqueKind::Sampler: return ResourceKind::Sampler;
    case OpaqueKind::AccelerationStructure: return ResourceKind::AccelerationStructure;
    default: return ResourceKind::Other;
  }
}

/// By HLSL's registers s, t, u and b.
ResourceKind hlsl_kind_of(ResourceKind kind, bool is_read_only) {
  switch (kind) {
    case ResourceKind::Sampler:
    case ResourceKind::Texture:
    case ResourceKind::AccelerationStructure:
    case ResourceKind::UniformBuffer: return kind;
    case ResourceKind::StorageBuffer: return is_read_only ? ResourceKind::Texture : ResourceKind::UnorderedAccess;
    case ResourceKind::Image: return is_read_only ? ResourceKind::Other : ResourceKind::UnorderedAccess;
    default: return ResourceKind::Other;
  }
}

class Binder {
 public:
  explicit Binder(Sema& sema) : sema_(sema), program_(sema.program), rules_(sema.options.bindings) {}

  void run() {
    for (const VariableId id : program_.globals) {
      const Variable& variable = program_.variables[id];
      if (is_resource(variable.storage)) check_name(variable);
      if (variable.binding) bind(id, uint64_t{*variable.binding} + shift_of(variable));
    }
    if (rules_.auto_bind) {
      for (const VariableId id : unbound_in_order()) bind(id, next_free(program_.variables[id]));
    }
    for (const VariableId id : program_.globals) {
      Variable& variable = program_.variables[id];
      if (!variable.set && is_resource(variable.storage)) variable.set = rules_.default_set;
    }
  }

 private:
  /// The bindings that must differ from each other.
  struct Space {
    std::set<uint64_t> taken;
    std::map<uint32_t, uint64_t> next;  ///< By shift. No binding from the shift up to it is free.
  };

  ResourceKind kind(const Variable& variable) const {
    const ResourceKind own = kind_of(program_.types, variable);
    return rules_.has_hlsl_kinds ? hlsl_kind_of(own, variable.memory.has(Memory::ReadOnly)) : own;
  }

  uint32_t shift_of(const Variable& variable) const {
    uint32_t general = 0;
    uint32_t of_set = 0;
    for (const BindingShift& each : rules_.shifts) {
      if (each.kind != kind(variable)) continue;
      if (!each.set) general = each.shift;
      if (each.set == variable.set.value_or(0) && each.shift != 0) of_set = each.shift;
    }
    return of_set != 0 ? of_set : general;
  }

  Space& space_of(const Variable& variable) {
    return spaces_[{variable.set.value_or(rules_.default_set.value_or(0)),
                    rules_.numbers_each_kind ? kind(variable) : ResourceKind::Other}];
  }

  NameId name_of_resource(const Variable& variable) const {
    const Types& types = program_.types;
    return types.is_block(variable.type) ? types.struct_of(types.innermost(variable.type)).name : variable.name;
  }

  void check_name(const Variable& variable) {
    for (const NameId name : {name_of_resource(variable), variable.name}) {
      if (!name || std::ranges::count(rules_.register_names, program_.names[name]) == 0) continue;
      sema_.report(Diag::NotARegister, variable.range, {name});
      return;
    }
  }

  void bind(VariableId id, uint64_t binding) {
    Variable& variable = program_.variables[id];
    if (binding > UINT32_MAX)
      sema_.report(Diag::BindingOverflow, variable.range, {name_of_resource(variable), binding});
    space_of(variable).taken.insert(binding);
    variable.has_automatic_number = !variable.binding;
    variable.binding = static_cast<uint32_t>(binding);
    program_.binding_shifts[id] = shift_of(variable);
  }

  uint64_t next_free(const Variable& variable) {
    Space& space = space_of(variable);
    const uint32_t shift = shift_of(variable);
    uint64_t& next = space.next.try_emplace(shift, shift).first->second;
    while (space.taken.contains(next)) ++next;
    return next;
  }

  std::vector<VariableId> unbound_in_order() const {
    const StmtId main = program_.functions[program_.entry_point.function].body;
    Uses live(program_, true);
    live.visit({main});
    Uses emitted(program_, false);
    emitted.visit({main});
    emitted.visit(program_.global_initializers);
    for (const Function& function : program_.functions) {
      if (function.is_kept) emitted.visit({function.body});
    }

    std::vector<VariableId> unbound;
    for (const VariableId id : program_.globals) {
      // An array in a heap uses up a number too, so that the other resources get those that upstream gives them.
      const Variable& variable = program_.variables[id];
      if (!variable.binding && is_resource(variable.storage) && emitted.has(id)) unbound.push_back(id);
    }
    // Upstream numbers those that name a set first. It leaves at 0 what only dead code or an initializer uses, and what
    // has no HLSL register. There they may collide, so here those come last.
    std::ranges::stable_sort(unbound, {}, [&](VariableId id) {
      const Variable& variable = program_.variables[id];
      return std::pair(!live.has(id) || (rules_.has_hlsl_kinds && kind(variable) == ResourceKind::Other),
                       !variable.set);
    });
    return unbound;
  }

  Sema& sema_;
  Program& program_;
  const BindingRules& rules_;
  std::map<std::pair<uint32_t, ResourceKind>, Space> spaces_;
};

}  // namespace

void assign_bindings(Sema& sema) { Binder(sema).run(); }

}  // namespace glslx
