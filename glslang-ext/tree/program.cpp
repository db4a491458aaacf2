#include "glslang-ext/tree/program.h"

namespace glslx {

PlaceInfo Program::locate(ExprId place) const {
  MemoryQualifiers memory;
  for (;; place = operand(exprs[place], 0)) {
    const Expr& step = exprs[place];
    if (step.kind == ExprKind::Dereference) {
      const bool is_described = types[exprs[operand(step, 0)].type].is_buffer_descriptor();
      return {{}, is_described ? types.struct_of(step.type).storage : Storage::Referenced, memory | step.memory()};
    }
    if (step.kind == ExprKind::Variable) {
      const Variable& root = variables[step.variable()];
      // The qualifiers of a variable that holds a reference describe the pointer, not the variable.
      if (!types[types.innermost(root.type)].is_reference()) memory.add(root.memory);
      return {step.variable(), root.storage, memory};
    }
    if (step.kind == ExprKind::Member)
      memory.add(types.struct_of(exprs[operand(step, 0)].type).members[step.payload].memory);
  }
}

bool Program::any_node(ExprId root, const std::function<bool(const Expr&)>& test) const {
  for (SmallVector<ExprId> pending{root}; !pending.empty();) {
    const Expr& expr = exprs[pending.back()];
    if (test(expr)) return true;
    pending.pop_back();
    pending.append(operands(expr));
  }
  return false;
}

uint64_t Program::default_of(Extent extent) const {
  if (!extent.spec_expr()) return extent.as_literal().value_or(0);
  return constants[spec_exprs[extent.spec_expr()].default_value].bits;
}

ExprId Program::next_choice(const Expr& choice) const {
  ExprId last = operand(choice, 2);
  while (exprs[last].operation == Operation::Convert) last = operand(exprs[last], 0);
  return exprs[last].operation == Operation::Select ? last : ExprId();
}

const ExtensionLine* Program::line_asking_for(Extension extension) const {
  for (const ExtensionLine& line : extension_lines) {
    if (line.extension == extension && line.is_named) return &line;
  }
  return nullptr;
}

}  // namespace glslx
