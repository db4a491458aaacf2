#include "glslang-ext/sema/nonuniform.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "glslang-ext/sema/node.h"
#include "glslang-ext/sema/read_write.h"

namespace glslx {
namespace {

bool is_subgroup_call(const Expr& expr) {
  constexpr Rule kRules[] = {Rule::Vote, Rule::Subgroup, Rule::SubgroupLane, Rule::SubgroupCluster};
  return expr.kind == ExprKind::BuiltinCall &&
         std::ranges::count(kRules, builtin_function(BuiltinId(expr.payload)).rule) != 0;
}

/// A graph of where values go in the code that the entry point reaches. Its nodes are the expressions, then the
/// variables, then the results of functions. It ignores the order of statements, and takes a struct or array as a
/// whole. So it may mark an index that is uniform, which keeps the values right but asks the device for a feature.
class ValueFlow {
 public:
  explicit ValueFlow(Program& program) : program_(program), nodes_(node(FunctionId(program.functions.size()))) {
    for (const StmtId initializer : program.global_initializers) add_body(initializer, {});
    for (FunctionId id(0); id.index < program.functions.size(); ++id.index) {
      const Function& function = program.functions[id];
      if (!function.is_reached) continue;
      if (function.is_nonuniform) mark(node(id), Mark::Always);
      add_body(function.body, id);
    }
  }

  void propagate() {
    while (!pending_.empty()) {
      const Node from = pending_.back();
      pending_.pop_back();
      if (from < program_.exprs.size()) program_.exprs[ExprId(from)].traits.add(ExprTrait::NonUniform);
      for (uint32_t at = nodes_[from].last_edge; at != kNoEdge; at = edges_[at].previous) {
        const Edge& edge = edges_[at];
        switch (edge.step) {
          case Step::Within: mark(edge.to, nodes_[from].mark); break;
          case Step::IntoCallee: mark(edge.to, Mark::ByArgument); break;
          case Step::IntoGlobal: mark(edge.to, Mark::Always); break;
          case Step::OutOfCallee:
            if (nodes_[from].mark == Mark::Always) mark(edge.to, Mark::Always);
            break;
        }
      }
    }
  }

 private:
  using Node = uint32_t;
  /// What only some caller's argument marks does not go back to the callers. Each call has its own arguments' mark.
  enum class Mark : uint8_t { None, ByArgument, Always };
  enum class Step : uint8_t { Within, IntoCallee, OutOfCallee, IntoGlobal };
  static constexpr uint32_t kNoEdge = UINT32_MAX;
  struct Edge {
    uint32_t previous;  ///< Among those that leave the same node.
    Node to;
    Step step;
  };
  struct State {
    uint32_t last_edge = kNoEdge;
    Mark mark = Mark::None;
    bool is_visited = false;
  };

  static Node node(ExprId id) { return id.index; }
  Node node(VariableId id) const { return program_.exprs.size() + id.index; }
  Node node(FunctionId id) const { return program_.exprs.size() + program_.variables.size() + id.index; }

  void mark(Node target, Mark how) {
    if (nodes_[target].mark == how || nodes_[target].mark == Mark::Always) return;
    nodes_[target].mark = how;
    pending_.push_back(target);
  }

  template <class From, class To>
  void add(From from, To to, Step step = Step::Within) {
    const uint32_t previous = std::exchange(nodes_[node(from)].last_edge, static_cast<uint32_t>(edges_.size()));
    edges_.push_back({previous, node(to), step});
  }

  /// Memory that other invocations can see holds what any of them wrote, so it is not followed.
  void add_write(ExprId value, VariableId target) {
    if (!target) return;
    const Storage storage = program_.variables[target].storage;
    if (has_trait(storage, StorageTrait::InFunction)) add(value, target);
    if (storage == Storage::Private) add(value, target, Step::IntoGlobal);
  }

  bool is_descriptor(TypeId type) const { return program_.types[type].is_handle(); }

  void add_body(StmtId body, FunctionId function) {
    for (SmallVector<StmtId> pending{body}; !pending.empty();) {
      const Stmt& stmt = program_.stmts[pending.back()];
      pending.pop_back();
      pending.append(program_.children(stmt));
      if (stmt.step) add_tree(stmt.step);
      if (!stmt.expr) continue;
      add_tree(stmt.expr);
      if (stmt.kind == StmtKind::Declare) add_write(stmt.expr, stmt.variable);
      if (stmt.kind == StmtKind::Return) add(stmt.expr, function);
    }
  }

  void add_tree(ExprId root) {
    for (Exprs pending{root}; !pending.empty();) {
      const ExprId id = pending.back();
      pending.pop_back();
      if (std::exchange(nodes_[node(id)].is_visited, true)) continue;
      add_expression(id);
      pending.append(program_.operands(program_[id]));
    }
  }

  void add_expression(ExprId id) {
    const Expr expr = program_[id];
    if (expr.traits.has(ExprTrait::NonUniform)) mark(node(id), Mark::Always);
    // A subgroup operation is how a shader makes an index uniform.
    if (is_subgroup_call(expr)) return;
    for (const ExprId operand : program_.operands(expr)) add(operand, id);

    if (expr.kind == ExprKind::Variable) {
      add(expr.variable(), id);
      // What is said of a descriptor inside a function holds for the arguments too.
      if (is_descriptor(expr.type) && program_.variables[expr.variable()].storage == Storage::Parameter)
        add(id, expr.variable());
    } else if (expr.kind == ExprKind::Assign) {
      add_write(id, program_.locate(program_.operand(expr, 0)).root);
    } else if (expr.kind == ExprKind::Call) {
      add_call(id, expr);
    } else if (expr.kind == ExprKind::BuiltinCall) {
      for (const ExprId operand : program_.operands(expr)) {
        if (program_[operand].is_place() && !is_descriptor(program_[operand].type))
          add_write(id, program_.locate(operand).root);
      }
    }
  }

  void add_call(ExprId id, const Expr& call) {
    const Function& callee = program_.functions[call.function()];
    add(call.function(), id, Step::OutOfCallee);
    for (uint32_t i = 0; i < callee.parameter_count; ++i) {
      const ExprId argument = program_.operand(call, i);
      const Variable& parameter = program_.variables[callee.parameter(i)];
      if (parameter.direction != Direction::Out) add(argument, callee.parameter(i), Step::IntoCallee);
      if (parameter.direction != Direction::In) {
        add(callee.parameter(i), id, Step::OutOfCallee);
        add_write(id, program_.locate(argument).root);
      }
      // The argument's own index needs the mark, since that is what asks for the capability.
      if (is_descriptor(parameter.type)) add(callee.parameter(i), argument, Step::OutOfCallee);
    }
  }

  Program& program_;
  std::vector<Edge> edges_;
  std::vector<State> nodes_;
  std::vector<Node> pending_;
};

}  // namespace

ExprId mark_nonuniform(Sema& sema, ExprId operand, SourceRange range) {
  const bool is_handle = sema[operand].is_place() && sema.type_of(operand).contains.has(Contains::Opaque);
  const ExprId marked = with_range(sema, is_handle ? operand : load(sema, operand), range);
  if (marked == kErrorExpr) return kErrorExpr;
  sema.program.exprs[marked].traits.add(ExprTrait::NonUniform);
  sema.deferred.has_nonuniform = true;
  // A sampler that is put together varies because the descriptors behind it do.
  if (sema[marked].operation == Operation::Construct && sema.type_of(marked).kind == TypeKind::Opaque) {
    for (const ExprId part : sema.program.operands(sema[marked])) {
      if (sema[part].kind == ExprKind::Load)
        sema.program.exprs[sema.program.operand(sema[part], 0)].traits.add(ExprTrait::NonUniform);
    }
  }
  return marked;
}

void propagate_nonuniform(Program& program) { ValueFlow(program).propagate(); }

}  // namespace glslx
