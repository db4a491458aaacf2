#include "SPIRV/lower/constant.h"

#include "SPIRV/lower/operation.h"

namespace glslx::spirv {

Words literal_words(const Constant& scalar) {
  Words words{static_cast<Word>(scalar.bits)};
  if (bits_of(scalar.scalar) == 64) words.push_back(static_cast<Word>(scalar.bits >> 32));
  return words;
}

ResultId ConstantLowering::composite(TypeId id, List<ResultId> parts) {
  const bool fills_vector =
      (types_[id].is_coop_vector() || types_[id].is_long_vector()) && parts.size() == 1 && types_.part_count(id) != 1;
  return builder_.composite(type_ids_.of(id), parts, fills_vector || program_.modes.has(Mode::ReplicatedComposites));
}

ResultId ConstantLowering::of(ConstantId id) {
  if (const ResultId known = constants_.get(id)) return known;
  const Constant given = program_.constants[id];
  ResultId made = 0;
  if (given.is_composite()) {
    Words parts;
    for (uint32_t i = 0; i < given.parts.count; ++i) parts.push_back(of(program_.constants.parts(id)[i]));
    made = composite(given.type, parts);
  } else if (given.scalar == Scalar::Bool) {
    made = builder_.bool_constant(given.bits != 0);
  } else {
    made = builder_.intern(Op::Constant, type_ids_.of(given.type), literal_words(given));
  }
  return constants_[id] = made;
}

ResultId ConstantLowering::scalar(Scalar scalar, uint64_t bits) {
  if (scalar == Scalar::Bool) return builder_.bool_constant(bits != 0);
  return builder_.scalar_constant(type_ids_.of(scalar_type(scalar)), bits);
}

ResultId ConstantLowering::extent(Extent extent) {
  if (const std::optional<uint32_t> literal = extent.as_literal()) return builder_.uint_constant(*literal);
  return extent.is_unsized() ? 0 : specialized(extent.spec_expr());
}

ResultId ConstantLowering::unsigned_extent(Extent given) {
  const ResultId id = extent(given);
  if (!given.spec_expr()) return id;
  const Operations ops(context_, type_ids_, *this, {.is_specialized = true});
  return ops.change_sign({id, program_.spec_exprs[given.spec_expr()].type}, kUintType);
}

/// A chain of constants, each defined by the last, can be as long as the source, so this walks it without recursion.
ResultId ConstantLowering::specialized(SpecExprId id) {
  for (SmallVector<SpecExprId> pending{id}; !pending.empty();) {
    const SpecExprId next = pending.back();
    const uint32_t waiting = pending.size();
    if (spec_exprs_.get(next) == 0) {
      for (const SpecExprId operand : program_.spec_exprs.operands(next)) {
        if (spec_exprs_.get(operand) == 0) pending.push_back(operand);
      }
      if (pending.size() != waiting) continue;
      const ResultId made = new_specialized(next);
      spec_exprs_[next] = made;
    }
    pending.pop_back();
  }
  return spec_exprs_[id];
}

ResultId ConstantLowering::new_specialized(SpecExprId id) {
  const SpecExpr expr = program_.spec_exprs[id];
  if (expr.kind == SpecKind::Constant) return of(expr.default_value);

  ResultId made = 0;
  if (expr.kind == SpecKind::Parameter) {
    const Constant fallback = program_.constants[expr.default_value];
    made = expr.type == kBoolType
               ? builder_.add_global(fallback.bits != 0 ? Op::SpecConstantTrue : Op::SpecConstantFalse,
                                     type_ids_.of(expr.type), {})
               : builder_.add_global(Op::SpecConstant, type_ids_.of(expr.type), literal_words(fallback));
    builder_.decorate(made, Decoration::SpecId, {expr.payload});
  } else {
    Values operands;
    for (const SpecExprId operand : program_.spec_exprs.operands(id))
      operands.push_back({spec_exprs_[operand], program_.spec_exprs[operand].type});
    const Operations ops(context_, type_ids_, *this, {.is_specialized = true});
    made = ops.operate(expr.operation, expr.type, operands, expr.payload).id;
  }
  if (expr.name) name(made, expr.name);
  return made;
}

}  // namespace glslx::spirv
