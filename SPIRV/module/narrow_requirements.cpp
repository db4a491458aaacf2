#include "SPIRV/module/narrow_requirements.h"

#include "SPIRV/module/grammar.h"
#include "SPIRV/module/inspect.h"

namespace glslx::spirv {
namespace {

constexpr Facts k8Bit{Fact::Int8, Fact::Encoded8};
constexpr Facts k16Bit{Fact::Int16, Fact::Float16, Fact::Encoded16};

Facts scalar_facts(const Module& module, const Instruction& type) {
  const bool is_encoded = encoding_of(module, type).has_value();
  const bool is_int = type.opcode == Op::TypeInt;
  switch (width_of(module, type)) {
    case 8: return is_int ? Fact::Int8 : Fact::Encoded8;
    case 16: return is_int ? Fact::Int16 : is_encoded ? Fact::Encoded16 : Fact::Float16;
    default: return {};
  }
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
  // An encoding has one capability for all its uses.
  undecided_.add(facts - used_freely_ - Facts{Fact::Encoded8, Fact::Encoded16});
}

void NarrowRequirements::visit_global(const Instruction& inst) {
  switch (inst.opcode) {
    case Op::TypeInt:
    case Op::TypeFloat: declare_scalar(inst); break;
    case Op::TypeVector:
    case Op::TypeVectorIdEXT:
    case Op::TypeMatrix:
    case Op::TypeArray:
    case Op::TypeRuntimeArray:
    case Op::TypeCooperativeMatrixKHR:
    case Op::TypeCooperativeMatrixNV: facts_.add(inst.result, narrow_in(operand(module_, inst, 0))); break;
    case Op::TypeStruct:
      for (const ResultId member : module_.operands(inst)) facts_.add(inst.result, narrow_in(member));
      break;
    case Op::TypePointer:
      // This storage has no variables to go by.
      if (StorageClass{operand(module_, inst, 0)} == StorageClass::PhysicalStorageBuffer) {
        in_storage_buffer_.add(narrow_in(operand(module_, inst, 1)));
      }
      break;
    case Op::Variable: visit_variable(inst); break;
    default:
      if (inst.type != 0) visit_local(inst);
  }
}

void NarrowRequirements::visit_variable(const Instruction& variable) {
  const Instruction* pointee = &operand_definition(module_, definition_of(module_, variable.type), 1);
  const Facts types = narrow_in(pointee->result);
  if (types.empty()) return;
  if (pointee->opcode == Op::TypeArray || pointee->opcode == Op::TypeRuntimeArray) {
    pointee = &operand_definition(module_, *pointee, 0);
  }
  const Facts decorations = facts_[pointee->result];
  switch (StorageClass{operand(module_, variable, 0)}) {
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

void NarrowRequirements::visit_access(ResultId type) {
  const Op opcode = definition_of(module_, type).opcode;
  const bool is_allowed =
      opcode == Op::TypeInt || opcode == Op::TypeFloat || opcode == Op::TypeVector || opcode == Op::TypeMatrix;
  if (!is_allowed) use_freely(narrow_in(type));
}

void NarrowRequirements::visit_value(const Instruction& inst) {
  const Facts made = narrow_in(inst.type);
  if (!made.empty()) facts_.add(inst.result, made);
  switch (inst.opcode) {
    case Op::Variable: visit_variable(inst); return;
    case Op::Load:
      if (!made.empty()) visit_access(inst.type);
      return;
    // Whatever made the operand has been judged already.
    case Op::Store:
    case Op::CopyObject:
    case Op::FConvert:
    case Op::SConvert:
    case Op::UConvert: return;
    default: break;
  }
  Facts used = made;
  for_each_id_operand(module_, inst, [&](ResultId id) { used.add(narrow_in(id)); });
  use_freely(used);
}

void NarrowRequirements::add_to(RequirementSet& required) const {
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
