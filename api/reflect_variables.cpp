#include "api/reflect_variables.h"

#include "SPIRV/module/grammar_names.h"
#include "SPIRV/module/inspect.h"
#include "SPIRV/reflect/vulkan_formats.h"

namespace glslang_ext::reflection {
namespace {

using spv::Decoration;
using spv::reflection::Annotations;
using spv::reflection::DescriptorKind;
using spv::reflection::GlobalVariable;
using spv::reflection::TypeFacts;

/// For what is listed once for each member of each variable.
constexpr size_t kMostMemberBytes = 32 << 20;

/// It keeps the order of equal keys, and makes far less code than `std::stable_sort` does for each kind of item.
template <class Item, class Key>
void sort_by(std::vector<Item>& items, Key key) {
  std::multimap<uint64_t, size_t> order;
  for (size_t place = 0; place < items.size(); ++place) order.emplace(key(items[place]), place);
  std::vector<Item> sorted(items.size());
  size_t next = 0;
  for (const auto& [ignored, place] : order) sorted[next++] = std::move(items[place]);
  items = std::move(sorted);
}

uint64_t slot_key(const DescriptorBinding& descriptor) { return uint64_t{descriptor.set} << 32 | descriptor.binding; }

uint64_t location_key(const StageVariable& variable) {
  return variable.location ? uint64_t{*variable.location} << 32 | variable.index << 8 | variable.component : UINT64_MAX;
}

class VariableLister {
 public:
  VariableLister(const Shader& shader, Reflection& result)
      : shader_(shader), module_(shader.module), annotations_(shader.annotations), types_(shader), result_(result) {}

  bool run() {
    for (const GlobalVariable& variable : shader_.variables) {
      add(variable);
      if (member_bytes_ > kMostMemberBytes) return false;
    }
    sort_by(result_.descriptors, slot_key);
    for (size_t place = 1; place < result_.descriptors.size(); ++place) {
      DescriptorBinding& before = result_.descriptors[place - 1];
      DescriptorBinding& descriptor = result_.descriptors[place];
      if (slot_key(before) == slot_key(descriptor)) before.is_aliased = descriptor.is_aliased = true;
    }
    sort_by(result_.inputs, location_key);
    sort_by(result_.outputs, location_key);
    result_.types = types_.finish();
    return true;
  }

 private:
  uint32_t number(spv::ResultId id, Decoration decoration) const {
    return annotations_.find(id, decoration).value_or(0);
  }

  void add(const GlobalVariable& variable) {
    using spv::StorageClass;
    if (const std::optional<DescriptorKind> kind = shader_.descriptor_kind(variable)) {
      return add_descriptor(variable, *kind);
    }
    if (variable.storage == StorageClass::PushConstant) return result_.push_constants.push_back(data_block(variable));
    if (variable.storage == StorageClass::ShaderRecordBufferKHR) {
      return result_.shader_records.push_back(data_block(variable));
    }
    if (!shader_.is_active(variable.id)) return;
    if (variable.storage == StorageClass::Input) add_stage_variables(variable, result_.inputs);
    if (variable.storage == StorageClass::Output) add_stage_variables(variable, result_.outputs);
    const spv::BuiltIn built_in{number(variable.id, Decoration::BuiltIn)};
    result_.uses_resource_heap |= built_in == spv::BuiltIn::ResourceHeapEXT;
    result_.uses_sampler_heap |= built_in == spv::BuiltIn::SamplerHeapEXT;
  }

  size_t member_count(spv::ResultId type) const {
    return module_.opcode_of(type) == spv::Op::TypeStruct ? module_.operands_of(type).size() : 0;
  }

  std::vector<uint32_t> used_members(const GlobalVariable& variable) {
    const size_t count = shader_.usage.is_used(variable.id) ? member_count(shader_.types[variable.type].innermost) : 0;
    member_bytes_ += count * sizeof(uint32_t);
    std::vector<uint32_t> used;
    for (uint32_t member = 0; member < count; ++member) {
      if (shader_.usage.is_member_used(variable.id, member)) used.push_back(member);
    }
    return used;
  }

  void add_descriptor(const GlobalVariable& variable, DescriptorKind kind) {
    const TypeFacts& facts = shader_.types[variable.type];
    const spv::reflection::Access allowed = shader_.declared_access(variable);
    const spv::reflection::Access done = shader_.usage.access(variable.id);
    DescriptorBinding& descriptor = result_.descriptors.emplace_back();
    descriptor.name = annotations_.name(variable.id);
    descriptor.set = number(variable.id, Decoration::DescriptorSet);
    descriptor.binding = number(variable.id, Decoration::Binding);
    descriptor.descriptor_type = static_cast<DescriptorType>(kind);
    descriptor.count = {clamped_to_32_bits(facts.count), facts.has_specialized_count, {}};
    if (const spv::Operands array = module_.operands_of(variable.type);
        facts.has_specialized_count && array[0] == facts.innermost) {
      descriptor.count.constant_id = shader_.defaults.spec_id(array[1]);
    }
    descriptor.is_runtime_sized = facts.has_runtime_count;
    descriptor.type = types_.index_of(variable.type);
    descriptor.element = types_.index_of(facts.innermost);
    descriptor.input_attachment_index = annotations_.find(variable.id, Decoration::InputAttachmentIndex);
    descriptor.declared_access = {allowed.reads, allowed.writes};
    descriptor.access = {allowed.reads && done.reads, allowed.writes && done.writes};
    descriptor.is_used = shader_.usage.is_used(variable.id);
    descriptor.used_members = used_members(variable);
  }

  DataBlock data_block(const GlobalVariable& variable) {
    const TypeFacts& facts = shader_.types[variable.type];
    const uint32_t offset = facts.first_offset / 4 * 4;
    return {.name = annotations_.name(variable.id),
            .type = types_.index_of(variable.type),
            .offset = offset,
            .size = clamped_to_32_bits(spv::reflection::aligned_up(facts.size, 4) - offset),
            .bank = number(variable.id, Decoration::BankNV),
            .bank_offset = number(variable.id, Decoration::MemberOffsetNV),
            .is_used = shader_.usage.is_used(variable.id),
            .used_members = used_members(variable)};
  }

  /// Whether its outermost array has an element for each vertex or primitive.
  bool is_arrayed(const GlobalVariable& variable) const {
    if (!is_array_type(module_.opcode_of(variable.type))) return false;
    const auto has = [&](Decoration decoration) {
      return annotations_.has(variable.id, decoration) ||
             annotations_.has(shader_.types[variable.type].innermost, decoration, 0);
    };
    const spv::BuiltIn built_in{number(variable.id, Decoration::BuiltIn)};
    if (has(Decoration::Patch) || built_in == spv::BuiltIn::TessLevelOuter ||
        built_in == spv::BuiltIn::TessLevelInner || built_in == spv::BuiltIn::PrimitiveIndicesNV) {
      return false;
    }
    if (variable.storage == spv::StorageClass::Output) {
      return shader_.entry.is_in({glslx::Stage::TessellationControl, glslx::Stage::Mesh});
    }
    return shader_.entry.is_in(glslx::kPrimitiveStages) || has(Decoration::PerVertexKHR);
  }

  void add_stage_variables(const GlobalVariable& variable, std::vector<StageVariable>& list) {
    StageVariable whole;
    whole.is_arrayed = is_arrayed(variable);
    const spv::ResultId type = whole.is_arrayed ? module_.operands_of(variable.type)[0] : variable.type;
    read_decorations(variable.id, Annotations::kNoMember, whole);
    if (!annotations_.has(type, Decoration::Block) && !annotations_.has(type, Decoration::BuiltIn, 0)) {
      // An array of blocks may have its locations on the members.
      if (!whole.location) whole.location = annotations_.find(shader_.types[type].innermost, Decoration::Location, 0);
      whole.is_used = shader_.usage.is_used(variable.id);
      set_type(type, whole);
      return list.push_back(std::move(whole));
    }
    whole.name.clear();
    whole.block = types_.index_of(type);
    for (uint32_t member = 0; member < member_count(type) && member_bytes_ <= kMostMemberBytes; ++member) {
      StageVariable& part = list.emplace_back(whole);
      read_decorations(type, member, part);
      part.is_used = shader_.usage.is_member_used(variable.id, member);
      set_type(module_.operands_of(type)[member], part);
      if (part.location) whole.location = *part.location + part.location_count;
      member_bytes_ += sizeof(part) + part.name.capacity();
    }
  }

  /// A member keeps what its variable has and it does not.
  void read_decorations(spv::ResultId id, spv::Word member, StageVariable& variable) const {
    const auto find = [&](Decoration decoration) { return annotations_.find(id, decoration, member); };
    variable.name = annotations_.name(id, member);
    if (const auto built_in = find(Decoration::BuiltIn))
      variable.built_in = name_of(spv::OperandKind::BuiltIn, *built_in);
    if (const auto location = find(Decoration::Location)) variable.location = location;
    variable.component = find(Decoration::Component).value_or(0);
    variable.index = find(Decoration::Index).value_or(variable.index);
    variable.is_flat |= find(Decoration::Flat).has_value();
    variable.is_patch |= find(Decoration::Patch).has_value();
    variable.is_per_primitive |= find(Decoration::PerPrimitiveEXT).has_value();
  }

  void set_type(spv::ResultId type, StageVariable& variable) {
    variable.type = types_.index_of(type);
    if (!variable.built_in.empty()) variable.location.reset();
    if (!variable.location) return;
    variable.location_count = clamped_to_32_bits(shader_.types[type].locations);
    spv::ResultId part = shader_.types[type].innermost;
    if (module_.opcode_of(part) == spv::Op::TypeMatrix) part = module_.operands_of(part)[0];
    const bool is_vector = spv::is_vector_type(module_.opcode_of(part));
    variable.format = spv::reflection::vulkan_format_of(module_, is_vector ? module_.operands_of(part)[0] : part,
                                                        is_vector ? shader_.types[part].length : 1);
  }

  const Shader& shader_;
  const spv::Module& module_;
  const Annotations& annotations_;
  TypeLister types_;
  Reflection& result_;
  size_t member_bytes_ = 0;
};

}  // namespace

bool reflect_variables(const Shader& shader, Reflection& result) { return VariableLister(shader, result).run(); }

}  // namespace glslang_ext::reflection
