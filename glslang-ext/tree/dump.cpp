#include "glslang-ext/tree/dump.h"

#include <algorithm>
#include <charconv>
#include <vector>

#include "glslang-ext/tree/print.h"

namespace glslx {
namespace {

constexpr char kStorageNames[][24] = {
#define STORAGE(name, ...) #name,
#include "glslang-ext/tree/storages.def"
#undef STORAGE
};

std::string_view name_of(StmtKind kind) {
  switch (kind) {
    case StmtKind::Block: return "block";
    case StmtKind::Evaluate: return "evaluate";
    case StmtKind::Declare: return "declare";
    case StmtKind::If: return "if";
    case StmtKind::Switch: return "switch";
    case StmtKind::Case: return "case";
    case StmtKind::While: return "while";
    case StmtKind::DoWhile: return "do";
    case StmtKind::Break: return "break";
    case StmtKind::Continue: return "continue";
    case StmtKind::Return: return "return";
    case StmtKind::Discard: return "discard";
    case StmtKind::Demote: return "demote";
    case StmtKind::Terminate: return "terminate";
    case StmtKind::IgnoreIntersection: return "ignore intersection";
    case StmtKind::TerminateRay: return "terminate ray";
  }
  return {};
}

/// It keeps its own stack, since chains of operators and of `else if` have no bound.
class Dumper {
 public:
  explicit Dumper(const Program& program) : program_(program) {}

  std::string run() {
    line(0, std::string(info(program_.entry_point.stage).name) + " shader, version " +
                std::to_string(program_.version.number) + (program_.version.is_es ? " es" : ""));
    for (const VariableId id : program_.globals) line(0, "global " + variable(id));
    for (const StmtId id : program_.global_initializers) tree({.stmt = id}, 0);
    for (const Function& function : program_.functions) {
      line(0, "function " + print_signature(program_, function));
      if (function.body) tree({.stmt = function.body}, 1);
    }
    return std::move(text_);
  }

 private:
  /// A statement or an expression.
  struct Node {
    StmtId stmt{};
    ExprId expr{};
    size_t depth = 0;
  };

  void line(size_t depth, const std::string& text) {
    // Bounded, so that the text of a chain grows linearly.
    constexpr size_t kDeepestIndent = 64;
    text_.append(2 * std::min(depth, kDeepestIndent), ' ').append(text).append("\n");
  }

  void tree(Node root, size_t depth) {
    root.depth = depth;
    for (std::vector<Node> pending{root}; !pending.empty();) {
      const Node node = pending.back();
      pending.pop_back();
      const auto first_child = std::ssize(pending);
      if (node.stmt) {
        const Stmt& stmt = program_.stmts[node.stmt];
        line(node.depth, std::string(name_of(stmt.kind)) + (stmt.variable ? " " + variable(stmt.variable) : ""));
        for (const ExprId expr : {stmt.expr, stmt.step}) {
          if (expr) pending.push_back({.expr = expr, .depth = node.depth + 1});
        }
        for (const StmtId child : program_.children(stmt)) pending.push_back({.stmt = child, .depth = node.depth + 1});
      } else {
        const Expr expr = program_[node.expr];
        line(node.depth, expression(expr) + ": " + print(program_, expr.type));
        for (const ExprId operand : program_.operands(expr))
          pending.push_back({.expr = operand, .depth = node.depth + 1});
      }
      std::reverse(pending.begin() + first_child, pending.end());
    }
  }

  std::string name(NameId id) const { return std::string(id ? program_.names[id] : "(unnamed)"); }

  std::string variable(VariableId id) const {
    const Variable& declared = program_.variables[id];
    std::string text = name(declared.name) + ": " + print(program_, declared.type) + " in " +
                       kStorageNames[static_cast<size_t>(declared.storage)];
    if (declared.set) text += ", set " + std::to_string(*declared.set);
    if (declared.binding) text += ", binding " + std::to_string(*declared.binding);
    if (declared.slot.location != Slot::kNone) text += ", location " + std::to_string(declared.slot.location);
    return text;
  }

  std::string constant(ConstantId id) const {
    const Constant value = program_.constants[id];
    if (value.is_composite()) return "of " + std::to_string(value.parts.count) + " parts";
    if (is_float(value.scalar)) {
      char digits[32];
      return {digits, std::to_chars(std::begin(digits), std::end(digits), value.as_real()).ptr};
    }
    return is_signed(value.scalar) ? std::to_string(value.as_signed()) : std::to_string(value.bits);
  }

  std::string expression(const Expr& expr) const {
    std::string operation = info(expr.operation).name;
    switch (expr.kind) {
      case ExprKind::Constant: return "constant " + constant(expr.constant());
      case ExprKind::Specialized: return "specialized " + print(program_, Extent::specialized(expr.spec_expr()));
      case ExprKind::Variable: return "variable " + name(program_.variables[expr.variable()].name);
      case ExprKind::Dereference: return "dereference";
      case ExprKind::Member:
        return "member " +
               name(program_.types.struct_of(program_[program_.operand(expr, 0)].type).members[expr.payload].name);
      case ExprKind::Index: return "index";
      case ExprKind::Swizzle: return "swizzle " + letters(Swizzle(expr.payload));
      case ExprKind::Load: return "load";
      case ExprKind::Operation: return operation;
      case ExprKind::Assign: return expr.operation == Operation::None ? "assign" : "assign by " + operation;
      case ExprKind::Sequence: return "sequence";
      case ExprKind::Call: return "call " + name(program_.functions[expr.function()].name);
      case ExprKind::BuiltinCall: return "call of built-in row " + std::to_string(expr.payload);
      case ExprKind::Decorated: return "decorated";
      case ExprKind::ArrayLength: return "length";
      case ExprKind::FunctionName: return "function " + name(program_.functions[expr.function()].name);
      case ExprKind::String: return "string \"" + name(NameId(expr.payload)) + "\"";
      case ExprKind::Error:
      case ExprKind::Count: break;
    }
    return "error";
  }

  static std::string letters(Swizzle swizzle) {
    std::string text;
    for (uint32_t i = 0; i < swizzle.size(); ++i) text += "xyzw"[swizzle[i]];
    return text;
  }

  const Program& program_;
  std::string text_;
};

}  // namespace

std::string dump(const Program& program) { return Dumper(program).run(); }

}  // namespace glslx
