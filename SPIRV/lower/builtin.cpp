#include "SPIRV/lower/lowering.h"

namespace glslx::spirv {

Words Lowering::values(Arguments arguments) {
  Words ids;
  for (const ExprId argument : arguments) ids.push_back(value(argument).id);
  return ids;
}

ResultId Lowering::instruction(Op opcode, TypeId result, List<Word> operands) {
  if (result != kVoidType) return compute(opcode, result, operands);
  builder_.emit_void(opcode, operands);
  return 0;
}

ResultId Lowering::builtin_call(const Expr& expr) {
  const BuiltinLowering& how = lowering_of(BuiltinId(expr.payload));
  if (how.routine >= Routine::MatrixLoad) return matrix_call(expr, how);
  if (how.routine >= Routine::VectorMemory) return vector_call(expr, how);
  if (how.routine == Routine::Image) return image_call(expr, how);
  if (how.routine == Routine::Atomic) return atomic(expr, how);
  if (how.routine == Routine::Pair || how.routine == Routine::ExtendedPair) return pair_builtin(expr, how);

  const Words operands = values(program_.operands(expr));
  builder_.set_location(expr.range.begin);
  is_precise_ = expr.traits.has(ExprTrait::Precise);
  const ResultId result = value_builtin(expr, how, operands);
  is_precise_ = false;
  mark_precision(result, expr.precision);
  return result;
}

/// A built-in whose arguments are all values.
ResultId Lowering::value_builtin(const Expr& expr, const BuiltinLowering& how, const Words& operands) {
  const Scalar scalar = operands.empty() ? Scalar::Bool : types_[program_[program_.operand(expr, 0)].type].scalar;
  Words words;
  switch (how.routine) {
    case Routine::Extended: return builder_.glsl(GlslStd450{how.code(scalar)}, type(expr.type), operands);
    case Routine::Select: return compute(Op::Select, expr.type, {operands[2], operands[1], operands[0]});
    case Routine::Multiply: {
      // SPIR-V cannot multiply two bfloat16 scalars. A float holds their product exactly.
      const TypeId wide = scalar == Scalar::BFloat16 ? kFloatType : expr.type;
      const Values factors{convert({operands[0], expr.type}, wide), convert({operands[1], expr.type}, wide)};
      return convert(operate(Operation::Multiply, wide, factors), expr.type).id;
    }
    case Routine::IntegerDot: return integer_dot(expr, operands);
    case Routine::DebugPrintf: {
      constexpr Word kDebugPrintf = 1;
      const ResultId set = builder_.import("NonSemantic.DebugPrintf");
      return builder_.extended(set, kDebugPrintf, type(kVoidType), operands);
    }
    case Routine::Barrier: {
      const Word scope = how.literal == word(Scope::Device) ? word(device_scope()) : how.literal;
      words = Words::filled(how.opcode(scalar) == Op::ControlBarrier ? 2 : 1, builder_.uint_constant(scope));
      words.push_back(builder_.uint_constant(MemorySemantics::AcquireRelease | how.memory));
      break;
    }
    case Routine::Group:
    case Routine::Scan:
    case Routine::QuadSwap: words.push_back(builder_.uint_constant(word(Scope::Subgroup))); break;
    default: break;
  }
  if (how.routine == Routine::Scan) words.push_back(how.literal);
  words.append(operands);
  if (how.routine == Routine::QuadSwap) words.push_back(builder_.uint_constant(how.literal));
  return instruction(how.opcode(scalar), expr.type, words);
}

ResultId Lowering::pair_builtin(const Expr& expr, const BuiltinLowering& how) {
  const Arguments arguments = program_.operands(expr);
  const size_t output_count = expr.type == kVoidType ? 2 : 1;
  const Words inputs = values(arguments.first(arguments.size() - output_count));
  std::vector<Place> outputs;
  for (const ExprId output : arguments.last(output_count)) outputs.push_back(place(output));

  const TypeId first = program_[arguments[0]].type;
  const Word code = how.code(types_[first].scalar);
  const bool is_extended = how.routine == Routine::ExtendedPair;
  const TypeId second =
      is_extended && code == word(GlslStd450::FrexpStruct) ? types_.with_scalar(first, Scalar::Int32) : first;
  builder_.set_location(expr.range.begin);
  const ResultId pair_type = builder_.intern(Op::TypeStruct, 0, {type(first), type(second)});
  const ResultId pair = is_extended ? builder_.glsl(GlslStd450{code}, pair_type, inputs)
                                    : builder_.emit(static_cast<Op>(code), pair_type, inputs);

  // The first output is the second member: the fraction's partner, the carry, or the high half of a product.
  const Value members[] = {{compute(Op::CompositeExtract, second, {pair, 1}), second},
                           {compute(Op::CompositeExtract, first, {pair, 0}), first}};
  for (size_t i = 0; i < output_count; ++i)
    store(outputs[i], convert(members[i], program_[arguments.last(output_count)[i]].type));
  return members[1].id;
}

ResultId Lowering::atomic(const Expr& expr, const BuiltinLowering& how) {
  const Arguments arguments = program_.operands(expr);
  Place memory = place(arguments[0]);
  const ResultId address = pointer(memory);
  return atomic_operation(how.opcode(types_[memory.type].scalar), expr.type, address, memory.memory,
                          arguments.subspan(1));
}

ResultId Lowering::atomic_operation(Op opcode, TypeId result, ResultId pointer, MemoryQualifiers memory,
                                    Arguments rest) {
  const bool compares = opcode == Op::AtomicCompareExchange;
  const size_t data_count = opcode == Op::AtomicLoad ? 0 : compares ? 2 : 1;
  Words data = values(rest.first(data_count));
  // GLSL gives the comparand first, and SPIR-V last.
  if (compares) std::swap(data[0], data[1]);

  const Arguments order = rest.subspan(data_count);
  const Word implied = has_memory_model_ && memory.has(Memory::Volatile) ? MemorySemantics::Volatile : 0;
  Words operands{pointer, order.empty() ? builder_.uint_constant(word(device_scope())) : value(order[0]).id};
  for (size_t i = 1; i <= (compares ? 2 : 1); ++i) {
    const uint64_t given = order.empty() ? 0 : known_bits(order[i]).value_or(0);
    operands.push_back(builder_.uint_constant(static_cast<Word>(given) | implied));
  }
  operands.append(data);
  return instruction(opcode, result, operands);
}

ResultId Lowering::integer_dot(const Expr& expr, Words operands) {
  const Type a = types_[program_[program_.operand(expr, 0)].type];
  const Type b = types_[program_[program_.operand(expr, 1)].type];
  const bool accumulates = operands.size() == 3;
  Op opcode = accumulates ? Op::SUDotAccSat : Op::SUDot;
  if (a.scalar == b.scalar && is_signed(a.scalar)) opcode = accumulates ? Op::SDotAccSat : Op::SDot;
  if (a.scalar == b.scalar && !is_signed(a.scalar)) opcode = accumulates ? Op::UDotAccSat : Op::UDot;
  // The mixed instruction takes the signed vector first.
  if (!is_signed(a.scalar) && is_signed(b.scalar)) std::swap(operands[0], operands[1]);
  if (a.is_scalar()) operands.push_back(word(PackedVectorFormat::PackedVectorFormat4x8Bit));
  return compute(opcode, expr.type, operands);
}

}  // namespace glslx::spirv
