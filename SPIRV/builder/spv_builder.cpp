#include "SPIRV/builder/spv_builder.h"

#include <algorithm>

#include "SPIRV/module/attachments.h"
#include "SPIRV/module/inspect.h"
#include "SPIRV/module/scalar_operation.h"

namespace glslx::spirv {
namespace {

Words joined(List<Word> first, List<Word> second) {
  Words words(first);
  words.append(second);
  return words;
}

/// Whether another instruction with the same operands would mean the same.
bool is_told_by_operands(const Instruction& inst) {
  if (inst.type == 0) return inst.result != 0 && inst.opcode != Op::TypeStruct;
  return inst.opcode == Op::Undef || (is_constant(inst.opcode) && !is_settable_constant(inst.opcode));
}

}  // namespace

void SpvBuilder::adopt_globals() {
  const Attachments attachments(module_);
  for (const Section section : {Section::Imports, Section::Globals}) {
    for (const InstId id : module_.section(section)) {
      const Instruction& inst = module_[id];
      const bool is_array = is_array_type(inst.opcode);
      const Word stride = is_array ? attachments.find(inst.result, Decoration::ArrayStride).value_or(0) : 0;
      if (!is_told_by_operands(inst) || (stride == 0 && attachments.is_decorated(inst.result))) continue;
      find_or_add(inst.opcode, inst.type, module_.operands(inst), stride, section, id);
    }
  }
}

ResultId SpvBuilder::find_or_add(Op opcode, ResultId type, List<Word> operands, Word variant, Section section,
                                 InstId existing) {
  Hasher hasher;
  hasher.add(uint64_t{type} << 32 | (word(opcode) + (variant << 16)));
  for (const Word operand : operands) hasher.add(operand);

  const auto matches = [&](uint32_t index) {
    const Instruction& other = module_[interned_[index].inst];
    return other.opcode == opcode && other.type == type && interned_[index].variant == variant &&
           module_.operands(other).equals(operands);
  };
  const auto create = [&] {
    interned_.push_back(
        {existing ? existing : module_.append(section, opcode, type, module_.new_id(), operands), variant});
    return static_cast<uint32_t>(interned_.size() - 1);
  };
  return module_[interned_[index_.intern(hasher.hash(), matches, create)].inst].result;
}

ResultId SpvBuilder::intern_string(Section section, Op opcode, std::string_view text) {
  Words words;
  append_string(words, text);
  return intern_variant(opcode, 0, words, 0, section);
}

ResultId SpvBuilder::add_global(Op opcode, ResultId type, List<Word> operands) {
  const ResultId id = module_.new_id();
  module_.append(Section::Globals, opcode, type, id, operands);
  return id;
}

ResultId SpvBuilder::float_type(Word width, std::optional<FPEncoding> encoding) {
  return encoding ? intern(Op::TypeFloat, 0, {width, word(*encoding)}) : intern(Op::TypeFloat, 0, {width});
}

ResultId SpvBuilder::array_type(ResultId element, ResultId length, Word stride) {
  const ResultId next = module_.id_bound();
  const ResultId id = length != 0 ? intern_variant(Op::TypeArray, 0, {element, length}, stride)
                                  : intern_variant(Op::TypeRuntimeArray, 0, {element}, stride);
  if (id == next && stride != 0) decorate(id, Decoration::ArrayStride, {stride});
  return id;
}

ResultId SpvBuilder::descriptor_array_type(ResultId element, ResultId length, ResultId stride) {
  const ResultId id =
      length != 0 ? add_global(Op::TypeArray, 0, {element, length}) : add_global(Op::TypeRuntimeArray, 0, {element});
  module_.append(Section::Annotations, Op::DecorateId, 0, 0, {id, word(Decoration::ArrayStrideIdEXT), stride});
  return id;
}

ResultId SpvBuilder::function_type(ResultId result, List<ResultId> parameters) {
  return intern(Op::TypeFunction, 0, joined({result}, parameters));
}

ResultId SpvBuilder::uint_constant(Word value) {
  if (uint_type_ == 0) uint_type_ = int_type(32, false);
  return intern(Op::Constant, uint_type_, {value});
}

Words SpvBuilder::literal(ResultId type, uint64_t bits) const {
  const Instruction& scalar = module_.definition_of(type);
  const Word width = width_of(module_, scalar);
  if (width > 32) return {static_cast<Word>(bits), static_cast<Word>(bits >> 32)};
  const bool has_sign = scalar.opcode == Op::TypeInt && module_.operands(scalar)[1] != 0;
  return {static_cast<Word>(has_sign ? with_sign(bits, width) : low_bits(bits, width))};
}

ResultId SpvBuilder::as_index(ResultId integer) {
  const Instruction& inst = module_.definition_of(integer);
  if (inst.opcode != Op::Constant || module_.operands_of(inst.type)[1] == 0) return integer;
  // A narrow constant has its sign extended already.
  const Words words(module_.operands(inst));
  return words.back() >> 31 == 0 ? integer : intern(Op::Constant, int_type(32 * words.size(), false), words);
}

void SpvBuilder::name(ResultId target, std::string_view text) {
  Words words{target};
  append_string(words, text);
  module_.append(Section::Names, Op::Name, 0, 0, words);
}

void SpvBuilder::name_member(ResultId type, Word member, std::string_view text) {
  Words words{type, member};
  append_string(words, text);
  module_.append(Section::Names, Op::MemberName, 0, 0, words);
}

void SpvBuilder::decorate(ResultId target, Decoration decoration, List<Word> operands) {
  module_.append(Section::Annotations, Op::Decorate, 0, 0, joined({target, word(decoration)}, operands));
}

void SpvBuilder::decorate_member(ResultId type, Word member, Decoration decoration, List<Word> operands) {
  module_.append(Section::Annotations, Op::MemberDecorate, 0, 0, joined({type, member, word(decoration)}, operands));
}

void SpvBuilder::begin_function(ResultId id, ResultId result, List<ResultId> parameters, Word control) {
  const ResultId type = function_type(result, parameters);
  function_index_ = module_.functions().size();
  module_.functions().emplace_back().definition = module_.create(Op::Function, result, id, {control, type}, location_);
}

ResultId SpvBuilder::add_parameter(ResultId type) {
  const ResultId id = module_.new_id();
  function().parameters.push_back(module_.create(Op::FunctionParameter, type, id, {}));
  return id;
}

ResultId SpvBuilder::add_local(ResultId type, ResultId initializer) {
  const ResultId pointer = pointer_type(StorageClass::Function, type);
  const ResultId id = module_.new_id();
  Words operands{word(StorageClass::Function)};
  if (initializer != 0) operands.push_back(initializer);
  function().variables.push_back(module_.create(Op::Variable, pointer, id, operands));
  return id;
}

ResultId SpvBuilder::specialize(Op opcode, ResultId type, List<Word> operands) {
  return intern(Op::SpecConstantOp, type, joined({word(opcode)}, operands));
}

ResultId SpvBuilder::emit(Op opcode, ResultId type, List<Word> operands) {
  const ResultId id = module_.new_id();
  open_block_.push_back(module_.create(opcode, type, id, operands, location_));
  return id;
}

ResultId SpvBuilder::extended(ResultId set, Word instruction, ResultId type, List<Word> operands) {
  return emit(Op::ExtInst, type, joined({set, instruction}, operands));
}

ResultId SpvBuilder::glsl(GlslStd450 instruction, ResultId type, List<Word> operands) {
  if (glsl_set_ == 0) glsl_set_ = import("GLSL.std.450");
  return extended(glsl_set_, word(instruction), type, operands);
}

bool SpvBuilder::is_constant(ResultId id) const { return spirv::is_constant(module_.opcode_of(id)); }

ResultId SpvBuilder::composite(ResultId type, List<ResultId> parts, bool may_replicate) {
  // Unlike the instruction, a constant vector cannot be made of smaller vectors.
  const bool is_vector = module_.opcode_of(type) == Op::TypeVector;
  const bool fills = may_replicate && parts.size() == 1 && module_.type_of(parts[0]) == module_.operands_of(type)[0];
  const bool has_whole_parts = !is_vector || fills || module_.operands_of(type)[1] == parts.size();
  const bool replicates = may_replicate && has_whole_parts && std::ranges::count(parts, parts[0]) == std::ssize(parts);
  if (replicates) parts = parts.first(1);

  if (!has_whole_parts || !std::ranges::all_of(parts, [&](ResultId part) { return is_constant(part); })) {
    return emit(replicates ? Op::CompositeConstructReplicateEXT : Op::CompositeConstruct, type, parts);
  }
  if (std::ranges::any_of(parts, [&](ResultId part) { return is_specialization(module_.opcode_of(part)); })) {
    return intern(replicates ? Op::SpecConstantCompositeReplicateEXT : Op::SpecConstantComposite, type, parts);
  }
  return intern(replicates ? Op::ConstantCompositeReplicateEXT : Op::ConstantComposite, type, parts);
}

}  // namespace glslx::spirv
