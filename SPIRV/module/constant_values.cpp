#include "SPIRV/module/constant_values.h"

#include "SPIRV/module/inspect.h"
#include "SPIRV/module/scalar_operation.h"

namespace glslx::spirv {
namespace {

/// A longer vector counts as unknown, since each few words of a module could make another copy of it.
constexpr uint32_t kMostKnownComponents = 256;

}  // namespace

ConstantValues::ConstantValues(const Module& module, const Specialization& specialization) : module_(module) {
  for (const InstId id : module.section(Section::Annotations)) {
    const Instruction& inst = module[id];
    if (inst.opcode == Op::Decorate && Decoration{module.operands(inst)[1]} == Decoration::SpecId) {
      spec_ids_[module.operands(inst)[0]] = module.operands(inst)[2];
    }
  }
  for (const InstId id : module.section(Section::Globals)) {
    const Instruction& inst = module[id];
    if (inst.type == 0 || inst.opcode == Op::Variable) continue;
    Value value = evaluate(inst, specialization);
    if (value.components.size() > kMostKnownComponents) value = {.components = {}, .is_open = value.is_open};
    const Instruction& type = module.definition_of(inst.type);
    value.width = width_of(module, type.opcode == Op::TypeVector ? operand_definition(module, type, 0) : type);
    if (value.width != 0) {
      for (uint64_t& bits : value.components) bits = low_bits(bits, value.width);
    }
    values_[inst.result] = value;
  }
}

const ConstantValues::Value& ConstantValues::known(ResultId id) const {
  const auto found = values_.find(id);
  return found != values_.end() ? found->second : unknown_;
}

std::optional<uint64_t> ConstantValues::value(ResultId id) const {
  return known(id).components.size() == 1 ? std::optional(known(id).components[0]) : std::nullopt;
}

bool ConstantValues::is_open(ResultId id) const { return known(id).is_open; }

std::optional<Word> ConstantValues::spec_id(ResultId id) const {
  const auto found = spec_ids_.find(id);
  return found != spec_ids_.end() ? std::optional(found->second) : std::nullopt;
}

ConstantValues::Value ConstantValues::evaluate(const Instruction& inst, const Specialization& specialization) const {
  const Operands operands = module_.operands(inst);
  const Instruction& type = module_.definition_of(inst.type);
  const std::optional<Word> id = spec_id(inst.result);
  if (const auto given = id ? specialization.find(*id) : specialization.end(); given != specialization.end()) {
    return {{type.opcode == Op::TypeBool ? uint64_t{given->second != 0} : given->second}};
  }
  Value value{.components = {}, .is_open = id.has_value()};
  switch (inst.opcode) {
    case Op::ConstantTrue:
    case Op::SpecConstantTrue: value.components.push_back(1); break;
    case Op::ConstantFalse:
    case Op::SpecConstantFalse: value.components.push_back(0); break;
    case Op::ConstantNull:
      if (type.opcode == Op::TypeBool || width_of(module_, type) != 0) value.components.push_back(0);
      break;
    case Op::Constant:
    case Op::SpecConstant: value.components.push_back(literal_bits(module_, inst)); break;
    case Op::ConstantComposite:
    case Op::SpecConstantComposite:
      for (const ResultId part : operands) {
        value.is_open |= is_open(part);
        if (type.opcode == Op::TypeVector) value.components.append(known(part).components);
      }
      if (value.components.size() != operands.size()) value.components.clear();
      break;
    case Op::SpecConstantOp:
      if (operands.size() >= 2) return operate(static_cast<Op>(operands[0]), operands.subspan(1));
      break;
    default: break;
  }
  return value;
}

ConstantValues::Value ConstantValues::extract(Operands operands) const {
  ResultId whole = operands[0];
  for (const Word index : operands.subspan(1)) {
    const Instruction& inst = module_.definition_of(whole);
    if (inst.opcode == Op::ConstantComposite || inst.opcode == Op::SpecConstantComposite) {
      whole = module_.operands(inst)[index];
      continue;
    }
    const Value& vector = known(whole);
    if (index >= vector.components.size()) return {.components = {}, .is_open = true};
    return {.components = {vector.components[index]}, .is_open = vector.is_open};
  }
  return known(whole);
}

ConstantValues::Value ConstantValues::operate(Op opcode, Operands operands) const {
  if (opcode == Op::CompositeExtract) return extract(operands);
  Value unknown{.components = {}, .is_open = true};
  const bool shuffles = opcode == Op::VectorShuffle && operands.size() > 2;
  const Operands inputs = shuffles ? operands.first(2) : operands;
  Value result;
  Value joined;
  uint32_t count = 0;
  for (const ResultId input : inputs) {
    if (known(input).components.empty()) return unknown;
    result.is_open |= is_open(input);
    joined.components.append(known(input).components);
    count = std::max(count, known(input).components.size());
  }
  for (const Word index : operands.subspan(inputs.size())) {
    if (index >= joined.components.size()) return unknown;
    result.components.push_back(joined.components[index]);
  }
  for (uint32_t i = 0; i < count && !shuffles; ++i) {
    SmallVector<uint64_t, 4> scalars;
    for (const ResultId input : inputs)
      scalars.push_back(known(input).components[std::min(i, known(input).components.size() - 1)]);
    const std::optional<uint64_t> bits = scalar_operation(opcode, scalars, known(inputs[0]).width);
    if (!bits) return unknown;
    result.components.push_back(*bits);
  }
  return result;
}

}  // namespace glslx::spirv
