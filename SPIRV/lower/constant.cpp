#include "SPIRV/lower/lowering.h"

namespace glslx::spirv {

Words Lowering::literal_words(const Constant& scalar) {
  Words words{static_cast<Word>(scalar.bits)};
  if (bits_of(scalar.scalar) == 64) words.push_back(static_cast<Word>(scalar.bits >> 32));
  return words;
}

std::optional<uint64_t> Lowering::known_bits(ExprId id) const {
  return program_[id].is_constant() ? std::optional(program_.constants[program_[id].constant()].bits) : std::nullopt;
}

ResultId Lowering::composite(TypeId id, List<ResultId> parts) {
  const bool fills_vector = types_[id].is_coop_vector() && parts.size() == 1 && types_.part_count(id) != 1;
  return builder_.composite(type(id), parts, fills_vector || program_.modes.has(Mode::ReplicatedComposites));
}

ResultId Lowering::constant(ConstantId id) {
  if (const ResultId known = constants_.get(id)) return known;
  const Constant given = program_.constants[id];
  ResultId made = 0;
  if (given.is_composite()) {
    Words parts;
    for (uint32_t i = 0; i < given.parts.count; ++i) parts.push_back(constant(program_.constants.parts(id)[i]));
    made = composite(given.type, parts);
  } else if (given.scalar == Scalar::Bool) {
    made = builder_.bool_constant(given.bits != 0);
  } else {
    made = builder_.intern(Op::Constant, type(given.type), literal_words(given));
  }
  return constants_[id] = made;
}

ResultId Lowering::scalar_constant(Scalar scalar, uint64_t bits) {
  if (scalar == Scalar::Bool) return builder_.bool_constant(bits != 0);
  return builder_.scalar_constant(type(scalar_type(scalar)), bits);
}

Value Lowering::number(TypeId id, int value) {
  const Scalar scalar = types_[id].scalar;
  const uint64_t bits = is_float(scalar) ? encode_float(value, scalar) : static_cast<uint64_t>(value);
  return {splat(id, {scalar_constant(scalar, bits), scalar_type(scalar)}), id};
}

ResultId Lowering::extent(Extent extent) {
  if (const std::optional<uint32_t> literal = extent.as_literal()) return builder_.uint_constant(*literal);
  return extent.is_unsized() ? 0 : specialized(extent.spec_expr());
}

ResultId Lowering::unsigned_extent(Extent given) {
  const ResultId id = extent(given);
  if (!given.spec_expr()) return id;
  const bool was_specializing = builder_.set_specializing(true);
  const ResultId converted = change_sign({id, program_.spec_exprs[given.spec_expr()].type}, kUintType);
  builder_.set_specializing(was_specializing);
  return converted;
}

/// A chain of constants, each defined by the last, can be as long as the source, so this walks it without recursion.
ResultId Lowering::specialized(SpecExprId id) {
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

ResultId Lowering::new_specialized(SpecExprId id) {
  const SpecExpr expr = program_.spec_exprs[id];
  if (expr.kind == SpecKind::Constant) return constant(expr.default_value);

  ResultId made = 0;
  if (expr.kind == SpecKind::Parameter) {
    const Constant fallback = program_.constants[expr.default_value];
    made = expr.type == kBoolType
               ? builder_.add_global(fallback.bits != 0 ? Op::SpecConstantTrue : Op::SpecConstantFalse, type(expr.type),
                                     {})
               : builder_.add_global(Op::SpecConstant, type(expr.type), literal_words(fallback));
    builder_.decorate(made, Decoration::SpecId, {expr.payload});
  } else {
    Values operands;
    for (const SpecExprId operand : program_.spec_exprs.operands(id))
      operands.push_back({spec_exprs_[operand], program_.spec_exprs[operand].type});
    const bool was_specializing = builder_.set_specializing(true);
    made = operate(expr.operation, expr.type, operands, expr.payload).id;
    builder_.set_specializing(was_specializing);
  }
  if (expr.name) name(made, expr.name);
  return made;
}

/// A constant of a type that the device may only be able to store is made by converting a wide one at run time.
ResultId Lowering::static_value(const Expr& expr) {
  const Type shape = types_[expr.type];
  const bool is_storage_only = shape.is_scalar_or_vector() && program_.storage_only_scalars.has(shape.scalar);
  if (!expr.is_constant()) {
    const SpecExprId id = expr.spec_expr();
    if (!is_storage_only || program_.spec_exprs[id].operation != Operation::Convert) return specialized(id);
    const SpecExprId wide = program_.spec_exprs.operands(id)[0];
    return convert({specialized(wide), program_.spec_exprs[wide].type}, expr.type).id;
  }
  if (!is_storage_only) return constant(expr.constant());

  const Scalar wide = widened(shape.scalar);
  Words components;
  for (uint32_t i = 0; i < shape.rows; ++i) {
    const Constant part =
        program_.constants[shape.is_scalar() ? expr.constant() : program_.constants.parts(expr.constant())[i]];
    components.push_back(scalar_constant(wide, is_float(wide) ? encode_float(part.as_real(), wide) : part.bits));
  }
  const TypeId wide_type = vector_type(wide, shape.rows);
  return convert({shape.is_scalar() ? components[0] : composite(wide_type, components), wide_type}, expr.type).id;
}

}  // namespace glslx::spirv
