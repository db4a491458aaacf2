#include "glslang-ext/sema/reference.h"

#include "glslang-ext/sema/convert.h"
#include "glslang-ext/sema/node.h"
#include "glslang-ext/sema/read_write.h"

namespace glslx {
namespace {

struct ReferenceQualifiers {
  /// Written where they can only be meant for what the reference points to.
  MemoryQualifiers certain;
  /// Written on a member of a buffer.
  MemoryQualifiers possible;
  /// Of the memory that holds the reference, such as a coherent block.
  MemoryQualifiers inherited;
};

/// Adds those of each declaration on the way to a place.
void add_declared(const Program& program, ExprId place, ReferenceQualifiers& found) {
  const PlaceInfo holder = program.locate(place);
  found.inherited.add(holder.memory & kCarriedQualifiers);
  if (holder.root) found.certain.add(program.variables[holder.root].pointee_memory);
  MemoryQualifiers& of_members = is_uniform(holder.storage) ? found.certain : found.possible;
  for (Expr step = program[place]; step.kind != ExprKind::Variable && step.kind != ExprKind::Dereference;) {
    const Expr whole = program[program.operand(step, 0)];
    if (step.kind == ExprKind::Member)
      of_members.add(program.types.struct_of(whole.type).members[step.payload].pointee_memory);
    step = whole;
  }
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
      add_declared(program, id, found);
    } else if (expr.kind == ExprKind::Call) {
      found.certain.add(program.functions[expr.function()].result_memory);
    } else if (expr.kind == ExprKind::Assign) {
      pending.push_back(program.operand(expr, 0));
    } else if (expr.kind == ExprKind::Sequence) {
      pending.push_back(program.operand(expr, 1));
    } else {
      pending.append(program.operands(expr));
    }
  }
  return found;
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
  const auto note_first = [&](MemoryQualifiers memory, SourceRange& first) {
    if (memory.has_any(kCoherence | Memory::NonPrivate) && !first.begin) first = expr.range;
  };
  CoherentAccesses& accesses = sema.function.id ? sema.program.functions[sema.function.id].coherent_accesses
                                                : sema.deferred.initializer_accesses;
  note_first(qualifiers.certain, accesses.certain);
  note_first(qualifiers.possible, accesses.possible);
  return make_expr(sema,
                   {.kind = ExprKind::Dereference,
                    .traits = ExprTrait::Guarded,
                    .type = block,
                    .payload = (qualifiers.certain | qualifiers.possible | qualifiers.inherited).bits(),
                    .range = expr.range},
                   {pointer});
}

ExprId static_address(Sema& sema, ExprId reference) {
  Exprs steps;
  for (; sema.type_of(reference).is_reference();
       steps.push_back(std::exchange(reference, sema.program.operand(sema[reference], 0)))) {
    const Expr step = sema[reference];
    const bool moves = step.is_binary_operation() && sema[sema.program.operand(step, 1)].is_static();
    if (step.kind != ExprKind::Operation || (step.operation != Operation::Convert && !moves)) return {};
  }
  if (!sema[reference].is_static() || sema[reference].type != kUint64Type) return {};
  for (; !steps.empty(); steps.pop_back()) {
    const Expr step = sema[steps.back()];
    if (step.operation == Operation::Convert) continue;
    const ExprId bytes = convert_components(sema, sema.program.operand(step, 1), Scalar::Uint64);
    reference = make_operation(sema, step.operation, kUint64Type, {reference, bytes}, step.range);
  }
  return reference;
}

bool check_reference_argument(Sema& sema, ExprId argument, const Variable& parameter) {
  const Expr expr = sema[argument];
  if (!expr.is_place() || !sema.types[sema.types.innermost(expr.type)].is_reference()) return true;
  ReferenceQualifiers given;
  add_declared(sema.program, argument, given);
  const MemoryQualifiers lost = lost_qualifiers(given.certain | given.possible, parameter.pointee_memory);
  if (!lost.has_any(kCoherence | Memory::Volatile)) return true;
  sema.report(Diag::DroppedMemoryQualifier, expr.range, {expr.range});
  sema.note_declaration(argument);
  return false;
}

void require_model_for_references(Sema& sema) {
  const auto require_for = [&](const CoherentAccesses& accesses) {
    if (accesses.certain.begin) return sema.require_vulkan_memory_model(accesses.certain);
    if (!accesses.possible.begin) return;
    if (sema.options.may_raise_target || sema.program.target.has_vulkan_memory_model()) {
      sema.require_vulkan_memory_model(accesses.possible);
    } else {
      sema.report(Diag::PointeeNotCoherent, accesses.possible, {accesses.possible});
    }
  };
  require_for(sema.deferred.initializer_accesses);
  for (const Function& function : sema.program.functions) {
    if (function.is_reached) require_for(function.coherent_accesses);
  }
}

}  // namespace glslx
