#include "glslang-ext/sema/reference.h"

#include "glslang-ext/sema/node.h"
#include "glslang-ext/sema/read_write.h"

namespace glslx {
namespace {

struct ReferenceQualifiers {
  /// Written on the declaration of a reference, so they are surely meant for what it points to.
  MemoryQualifiers own;
  /// Of the memory that holds it, such as a coherent block.
  MemoryQualifiers inherited;
};

/// Of the variable or member that a place is, or is an element of.
MemoryQualifiers declared_qualifiers(const Program& program, ExprId place) {
  Expr step = program[place];
  while (step.kind == ExprKind::Index) step = program[program.operand(step, 0)];
  if (step.kind == ExprKind::Variable) return program.variables[step.variable()].memory;
  if (step.kind != ExprKind::Member) return {};
  return program.types.struct_of(program[program.operand(step, 0)].type).members[step.payload].pointee_memory;
}

/// Follows a reference back to each declaration that it may come from.
ReferenceQualifiers qualifiers_of(const Program& program, ExprId reference) {
  ReferenceQualifiers found;
  for (Exprs pending{reference}; !pending.empty();) {
    const ExprId id = pending.back();
    pending.pop_back();
    const Expr expr = program[id];
    // An address that was a number in between has no qualifiers.
    if (!program.types[expr.type].contains.has(Contains::Reference)) continue;

    if (expr.is_place()) {
      const PlaceInfo holder = program.locate(id);
      if (program.types[program.types.innermost(expr.type)].is_reference())
        found.own.add(declared_qualifiers(program, id));
      found.inherited.add(holder.memory);
    } else if (expr.kind == ExprKind::Call) {
      found.own.add(program.functions[expr.function()].result_memory);
    } else if (expr.kind == ExprKind::Assign) {
      pending.push_back(program.operand(expr, 0));
    } else if (expr.kind == ExprKind::Sequence) {
      pending.push_back(program.operand(expr, 1));
    } else {
      pending.append(program.operands(expr));
    }
  }
  return {found.own & kCarriedQualifiers, found.inherited & kCarriedQualifiers};
}

}  // namespace

ExprId dereference(Sema& sema, ExprId reference) {
  const ExprId pointer = load(sema, reference);
  const Expr expr = sema[reference];
  const TypeId block = sema.types[expr.type].element;
  if (sema.types.struct_of(block).members.empty()) {
    return sema.report(Diag::IncompleteReference, expr.range, {expr.type});
  }

  const ReferenceQualifiers qualifiers = qualifiers_of(sema.program, pointer);
  // GLSL's own memory model can mark a variable or a block as coherent, but not an access.
  if (qualifiers.own.has_any(kCoherence | Memory::NonPrivate)) {
    SourceRange& first = sema.function.id ? sema.program.functions[sema.function.id].coherent_access
                                          : sema.deferred.initializer_coherent_access;
    if (!first.begin) first = expr.range;
  }
  return make_expr(sema,
                   {.kind = ExprKind::Dereference,
                    .traits = ExprTrait::Guarded,
                    .type = block,
                    .payload = (qualifiers.own | qualifiers.inherited).bits(),
                    .range = expr.range},
                   {pointer});
}

bool check_reference_argument(Sema& sema, ExprId argument, const Variable& parameter) {
  const Expr expr = sema[argument];
  if (!expr.is_place() || !sema.types[sema.types.innermost(expr.type)].is_reference()) return true;
  const MemoryQualifiers dropped = declared_qualifiers(sema.program, argument) - parameter.memory;
  if (!dropped.has_any(kCoherence | Memory::Volatile)) return true;
  sema.report(Diag::DroppedMemoryQualifier, expr.range, {expr.range});
  sema.note_declaration(argument);
  return false;
}

}  // namespace glslx
