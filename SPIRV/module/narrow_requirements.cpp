#include "SPIRV/module/narrow_requirements.h"

#include "SPIRV/module/grammar.h"
#include "SPIRV/module/inspect.h"

namespace glslx::spirv {
namespace {

constexpr Facts k8Bit{Fact::Int8};
constexpr Facts k16Bit{Fact::Int16, Fact::Float16};

Facts scalar_facts(const Module& module, const Instruction& type) {
  const Word width = width_of(module, type);
  if (type.opcode == Op::TypeInt) return width == 8 ? Fact::Int8 : width == 16 ? Fact::Int16 : Facts{};
  // The capability of another encoding, such as bfloat16, covers its storage too.
  return width == 16 && !encoding_of(module, type) ? Fact::Float16 : Facts{};
}

bool is_copy_or_resize(Op opcode) {
  return opcode == Op::CopyObject || opcode == Op::FConvert || opcode == Op::SConvert || opcode == Op::UConvert;
}

}  // namespace

Facts NarrowRequirements::narrow_in(ResultId id) const { return facts_[id] & (k8Bit | k16Bit); }

void NarrowRequirements::use_freely(Facts types) {
  used_freely_.add(types);
  undecided_.remove(types);
}

void NarrowRequirements::declare_scalar(const Instruction& type) {
  const Facts facts = scalar_facts(module_, type);
  facts_.add(type.result, facts);
  undecided_.add(facts - used_freely_);
}

void NarrowRequirements::visit_global(const Instruction& inst) {
  switch (inst.opcode) {
    case Op::TypeInt:
    case Op::TypeFloat: declare_scalar(inst); break;
    case Op::TypeVector:
    case Op::TypeMatrix:
    case Op::TypeArray:
    case Op::TypeRuntimeArray: facts_.add(inst.result, narrow_in(module_.operands(inst)[0])); break;
    case Op::TypeVectorIdEXT:
    case Op::TypeTensorARM:
    case Op::TypeJointMatrixINTEL:
    case Op::TypeJointMatrixINTELv2:
    case Op::TypeCooperativeMatrixKHR:
    case Op::TypeCooperativeMatrixNV: use_freely(narrow_in(module_.operands(inst)[0])); break;
    case Op::TypeStruct:
      for (const ResultId member : module_.operands(inst)) facts_.add(inst.result, narrow_in(member));
      break;
    case Op::TypePointer:
      // This storage has no variables to go by.
      if (StorageClass{module_.operands(inst)[0]} == StorageClass::PhysicalStorageBuffer) {
        in_storage_buffer_.add(narrow_in(module_.operands(inst)[1]));
      } else if (facts_[module_.operands(inst)[1]].has(Fact::Block)) {
        visit_memory(inst);  // Nor has a block in a descriptor heap.
      }
      break;
    case Op::Variable: visit_memory(module_.definition_of(inst.type)); break;
    // No storage capability allows a constant.
    default: use_freely(narrow_in(inst.type));
  }
}

void NarrowRequirements::visit_memory(const Instruction& pointer_type) {
  const Instruction* pointee = &operand_definition(module_, pointer_type, 1);
  const Facts types = narrow_in(pointee->result);
  if (types.empty()) return;
  if (is_array_type(pointee->opcode)) {
    pointee = &operand_definition(module_, *pointee, 0);
  }
  const Facts decorations = facts_[pointee->result];
  switch (StorageClass{module_.operands(pointer_type)[0]}) {
    case StorageClass::StorageBuffer: in_storage_buffer_.add(types); break;
    case StorageClass::PushConstant: in_push_constant_.add(types); break;
    case StorageClass::Uniform: {
      // SPV_KHR_16bit_storage counts a BufferBlock as a storage buffer. SPV_KHR_8bit_storage goes by the class alone.
      const Facts as_storage = decorations.has(Fact::BufferBlock) ? types & k16Bit : Facts{};
      in_storage_buffer_.add(as_storage);
      in_uniform_.add(types - as_storage);
      break;
    }
    case StorageClass::Input:
    case StorageClass::Output:
      in_input_or_output_.add(types & k16Bit);
      use_freely(types & k8Bit);
      break;
    case StorageClass::Workgroup:
      if (decorations.has(Fact::Block)) {
        in_workgroup_block_.add(types);
        break;
      }
      [[fallthrough]];
    default: use_freely(types);
  }
}

void NarrowRequirements::visit_locals(List<InstId> instructions) {
  for (const InstId id : instructions) {
    if (undecided_.empty()) return;
    const Instruction& inst = module_[id];
    if (inst.opcode == Op::Variable) visit_memory(module_.definition_of(inst.type));
    if (inst.opcode == Op::Bitcast) visit_pointer_cast(inst);
    if (facts_[inst.type].has_any(undecided_)) visit_result(inst);
    if (has_undecided_value_) visit_operands(inst);
  }
}

/// The validator takes a cast from or to a pointer to narrow data for arithmetic, unless that is a whole block.
void NarrowRequirements::visit_pointer_cast(const Instruction& cast) {
  for (const ResultId type : {cast.type, operand_definition(module_, cast, 0).type}) {
    const ResultId pointee = pointee_of(module_, type);
    if (!facts_[pointee].has(Fact::Block)) use_freely(narrow_in(pointee));
  }
}

void NarrowRequirements::visit_result(const Instruction& inst) {
  const Op type = module_.opcode_of(inst.type);
  const bool is_loadable =
      type == Op::TypeInt || type == Op::TypeFloat || type == Op::TypeVector || type == Op::TypeMatrix;
  if (is_copy_or_resize(inst.opcode) || (inst.opcode == Op::Load && is_loadable)) {
    facts_.add(inst.result, narrow_in(inst.type));
    has_undecided_value_ = true;
  } else {
    use_freely(narrow_in(inst.type));
  }
}

void NarrowRequirements::visit_operands(const Instruction& inst) {
  // Reading every word as an id rules out nearly all instructions without decoding them.
  Facts possible;
  for (const Word next : module_.operands(inst)) possible.add(facts_[next]);
  if (!possible.has_any(undecided_) || inst.opcode == Op::Store || is_copy_or_resize(inst.opcode)) return;
  for_each_id_operand(module_, inst, [&](ResultId id) { use_freely(narrow_in(id)); });
}

void NarrowRequirements::add_to(RequirementCollector& required) const {
  const auto add_by_width = [&](Facts stored, Capability for_8, Capability for_16) {
    if (stored.has_any(k8Bit) && !required.has(for_8)) required.add(for_8);
    if (stored.has_any(k16Bit) && !required.has(for_16)) required.add(for_16);
  };
  using enum Capability;
  // The first pair implies the second.
  add_by_width(in_uniform_, UniformAndStorageBuffer8BitAccess, UniformAndStorageBuffer16BitAccess);
  add_by_width(in_storage_buffer_, StorageBuffer8BitAccess, StorageBuffer16BitAccess);
  add_by_width(in_push_constant_, StoragePushConstant8, StoragePushConstant16);
  add_by_width(in_workgroup_block_, WorkgroupMemoryExplicitLayout8BitAccessKHR,
               WorkgroupMemoryExplicitLayout16BitAccessKHR);
  if (!in_input_or_output_.empty()) required.add(StorageInputOutput16);

  // Merely declaring a type takes some capability of its width.
  const Facts stored = in_uniform_ | in_storage_buffer_ | in_push_constant_ | in_workgroup_block_ | in_input_or_output_;
  Facts arithmetic = used_freely_;
  for (const Facts width : {k8Bit, k16Bit}) {
    if (!stored.has_any(width)) arithmetic.add(undecided_ & width);
  }
  if (arithmetic.has(Fact::Int8)) required.add(Int8);
  if (arithmetic.has(Fact::Int16)) required.add(Int16);
  if (arithmetic.has(Fact::Float16)) required.add(Float16);
}

}  // namespace glslx::spirv
