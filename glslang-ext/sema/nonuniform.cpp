#include "glslang-ext/sema/nonuniform.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "glslang-ext/sema/node.h"
#include "glslang-ext/sema/read_write.h"

namespace glslx {
namespace {

/// A graph of where values go. Its nodes are the expressions, then the variables, then the results of functions. It
/// ignores the order of statements and tells no two calls apart, so it may mark too much, which is harmless.
class ValueFlow {
 public:
  explicit ValueFlow(Program& program) : program_(program) {
    for (ExprId id(0); id.index < program.exprs.size(); ++id.index) add_expression(id);
    add_statements();
    std::ranges::sort(edges_);
  }

  void propagate() {
    std::vector<bool> is_marked(node(FunctionId(program_.functions.size())));
    std::vector<Node> pending;
    const auto mark = [&](Node next) {
      if (!is_marked[next]) pending.push_back(next);
      is_marked[next] = true;
    };
    for (ExprId id(0); id.index < program_.exprs.size(); ++id.index) {
      if (program_[id].traits.has(ExprTrait::NonUniform)) mark(node(id));
    }
    for (VariableId id(0); id.index < program_.variables.size(); ++id.index) {
      if (program_.variables[id].is_nonuniform) mark(node(id));
    }
    while (!pending.empty()) {
      const Node from = pending.back();
      pending.pop_back();
      if (from < program_.exprs.size()) program_.exprs[ExprId(from)].traits.add(ExprTrait::NonUniform);
      for (auto edge = std::ranges::lower_bound(edges_, Edge(from, 0)); edge != edges_.end() && edge->first == from;
           ++edge)
        mark(edge->second);
    }
  }

 private:
  using Node = uint32_t;
  using Edge = std::pair<Node, Node>;

  static Node node(ExprId id) { return id.index; }
  Node node(VariableId id) const { return program_.exprs.size() + id.index; }
  Node node(FunctionId id) const { return program_.exprs.size() + program_.variables.size() + id.index; }

  template <class From, class To>
  void add(From from, To to) {
    edges_.emplace_back(node(from), node(to));
  }

  /// Memory that other invocations can see holds what any of them wrote, so it is not followed.
  template <class From>
  void add_write(From value, ExprId place) {
    const PlaceInfo target = program_.locate(place);
    if (has_trait(target.storage, StorageTrait::InFunction) || target.storage == Storage::Private)
      add(value, target.root);
  }

  bool is_descriptor(TypeId type) const { return program_.types[type].kind == TypeKind::Opaque; }

  void add_expression(ExprId id) {
    const Expr expr = program_[id];
    for (const ExprId operand : program_.operands(expr)) add(operand, id);
    if (expr.kind == ExprKind::Variable) {
      add(expr.variable(), id);
      // What is said of a descriptor inside a function holds for the arguments too.
      if (is_descriptor(expr.type) && program_.variables[expr.variable()].storage == Storage::Parameter)
        add(id, expr.variable());
    } else if (expr.kind == ExprKind::Assign) {
      add_write(id, program_.operand(expr, 0));
    } else if (expr.kind == ExprKind::Call) {
      add_call(id, expr);
    } else if (expr.kind == ExprKind::BuiltinCall) {
      for (const ExprId operand : program_.operands(expr)) {
        if (program_[operand].is_place() && !is_descriptor(program_[operand].type)) add_write(id, operand);
      }
    }
  }

  void add_call(ExprId id, const Expr& call) {
    const Function& callee = program_.functions[call.function()];
    add(call.function(), id);
    for (uint32_t i = 0; i < callee.parameter_count; ++i) {
      const ExprId argument = program_.operand(call, i);
      const Variable& parameter = program_.variables[callee.parameter(i)];
      if (parameter.direction != Direction::Out) add(argument, callee.parameter(i));
      if (parameter.direction != Direction::In) add_write(callee.parameter(i), argument);
      // The argument's own index needs the mark, since that is what asks for the capability.
      if (is_descriptor(parameter.type)) add(callee.parameter(i), argument);
    }
  }

  void add_statements() {
    for (const Stmt& stmt : program_.stmts) {
      if (stmt.kind == StmtKind::Declare && stmt.expr) add(stmt.expr, stmt.variable);
    }
    for (FunctionId id(0); id.index < program_.functions.size(); ++id.index) {
      if (!program_.functions[id].body) continue;
      for (SmallVector<StmtId> pending{program_.functions[id].body}; !pending.empty();) {
        const Stmt& stmt = program_.stmts[pending.back()];
        pending.pop_back();
        pending.append(program_.children(stmt));
        if (stmt.kind == StmtKind::Return && stmt.expr) add(stmt.expr, id);
      }
    }
  }

  Program& program_;
  std::vector<Edge> edges_;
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
