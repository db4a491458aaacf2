#include "glslang-ext/sema/block.h"

#include <algorithm>
#include <numeric>

#include "glslang-ext/base/limits.h"
#include "glslang-ext/sema/descriptor_heap.h"
#include "glslang-ext/sema/heap_block.h"
#include "glslang-ext/sema/mesh.h"
#include "glslang-ext/sema/ray_data.h"
#include "glslang-ext/sema/ray_types.h"
#include "glslang-ext/sema/redeclaration.h"
#include "glslang-ext/sema/stage_io.h"
#include "glslang-ext/sema/stage_layout.h"
#include "glslang-ext/sema/struct_handles.h"
#include "glslang-ext/sema/units.h"
#include "glslang-ext/sema/workgroup.h"

namespace glslx {
namespace {

constexpr QualifierSet kLayoutRule{Qualifier::Packing, Qualifier::Majorness};
constexpr uint32_t kDefaultReferenceAlign = 16;

/// A block that names none counts as a buffer, which allows the most.
Storage storage_of(const Qualifiers& block) {
  if (block.has(Qualifier::Buffer)) return block.has(Qualifier::ShaderRecord) ? Storage::ShaderRecord : Storage::Buffer;
  if (block.has(Qualifier::Shared)) return Storage::Shared;
  if (is_heap_block(block)) return block.has(Qualifier::SamplerHeap) ? Storage::SamplerHeap : Storage::ResourceHeap;
  if (block.has(Qualifier::StorageClass)) return Storage::Custom;
  if (block.has(Qualifier::PushConstant)) return Storage::PushConstant;
  return block.has(Qualifier::Uniform) ? Storage::Uniform : Storage::Buffer;
}

/// That of a block which passes between stages, and so has no offsets.
std::optional<Storage> unpacked_storage(const Sema& sema, const Qualifiers& block) {
  const std::optional<Storage> ray_data = ray_data_storage(sema, block);
  return ray_data ? ray_data : interface_storage(sema, block);
}

std::string_view describe(Storage storage) { return info(storage).block_description; }

/// The keyword and the memory qualifiers that a block and its members may have.
QualifierSet storage_qualifiers(Storage storage) {
  if (storage == Storage::Buffer || storage == Storage::ShaderRecord) return kMemoryQualifiers | Qualifier::Buffer;
  if (storage == Storage::Shared) return kMemoryQualifiers | Qualifier::Shared;
  if (storage == Storage::Custom) return kMemoryQualifiers | Qualifier::StorageClass;
  // `readonly` and `restrict` say nothing new about a uniform, but shaders do write them.
  return {Qualifier::Uniform, Qualifier::NonPrivate, Qualifier::NonTemporal, Qualifier::ReadOnly, Qualifier::Restrict};
}

/// Nothing writes a uniform while a shader runs, so there a memory qualifier changes nothing.
QualifierSet ignorable_in_block(Storage storage) { return is_uniform(storage) ? kMemoryQualifiers : QualifierSet(); }

LayoutRule rule_of(const Qualifiers& qualifiers, LayoutRule defaults) {
  const Majorness majorness = defaults.is_row_major ? Majorness::Row : Majorness::Column;
  return {qualifiers.value_or(Qualifier::Packing, defaults.packing),
          qualifiers.value_or(Qualifier::Majorness, majorness) == Majorness::Row};
}

LayoutRule& defaults_of(Sema& sema, Storage storage) {
  if (storage == Storage::Buffer || storage == Storage::ShaderRecord) return sema.declared.unit.buffer_defaults;
  return storage == Storage::Shared ? sema.declared.unit.shared_defaults : sema.declared.unit.uniform_defaults;
}

LayoutRule block_rule(Sema& sema, const Qualifiers& qualifiers) {
  const Storage storage = storage_of(qualifiers);
  LayoutRule defaults = is_heap(storage) ? LayoutRule{Packing::Scalar} : defaults_of(sema, storage);
  if (storage == Storage::PushConstant || storage == Storage::Custom) defaults.packing = Packing::Std430;
  return rule_of(qualifiers, defaults);
}

Majorness majorness_of(Sema& sema, const Qualifiers& block, const Qualifiers& member) {
  return rule_of(member, block_rule(sema, block)).is_row_major ? Majorness::Row : Majorness::Column;
}

void check_block_qualifiers(Sema& sema, const Qualifiers& qualifiers, SourceRange range) {
  if (const std::optional<Storage> interface = interface_storage(sema, qualifiers))
    return check_stage_block_qualifiers(sema, qualifiers, *interface);
  if (const std::optional<Storage> ray_data = ray_data_storage(sema, qualifiers))
    return check_ray_data_qualifiers(sema, qualifiers, *ray_data);
  if (is_ray_stage_interface(sema, qualifiers)) {
    sema.report(Diag::InterfaceOfRayStage, range);
    return qualifiers.mark_faulty();
  }
  const Storage storage = storage_of(qualifiers);
  if (is_heap(storage)) return check_heap_block_qualifiers(sema, qualifiers, storage);
  QualifierSet allowed = storage_qualifiers(storage) | kLayoutRule;
  allowed.add({Qualifier::Align, Qualifier::Decorate, Qualifier::DecorateId});
  if (storage == Storage::PushConstant) allowed.add({Qualifier::PushConstant, Qualifier::Bank, Qualifier::BankOffset});
  if (storage == Storage::ShaderRecord) allowed.add(Qualifier::ShaderRecord);
  const bool is_buffer_type = qualifiers.has(Qualifier::BufferType);
  if ((is_resource(storage) && !is_buffer_type) || storage == Storage::Custom)
    allowed.add({Qualifier::Set, Qualifier::Binding});
  if (is_resource(storage) && !qualifiers.has(Qualifier::BufferReference))
    allowed.add(is_buffer_type ? Qualifier::BufferType : kHeapQualifiers);
  if (storage == Storage::Buffer) allowed.add({Qualifier::BufferReference, Qualifier::ReferenceAlign});
  if (storage == Storage::Buffer && qualifiers.has(Qualifier::BufferReference)) allowed.add(Qualifier::HitObjectRecord);
  QualifierSet ignorable =
      ignorable_in_block(storage) | QualifierSet{Qualifier::Precise, Qualifier::Precision, Qualifier::TileAttachment};
  if (qualifiers.has(Qualifier::BufferReference))
    ignorable.add({Qualifier::Location, Qualifier::Offset, Qualifier::PushConstant, Qualifier::ConstantId});
  if (!qualifiers.allow_only(sema, allowed, describe(storage), ignorable)) return;

  if (storage == Storage::ShaderRecord && !qualifiers.has(Qualifier::Packing) &&
      block_rule(sema, qualifiers).packing != Packing::Std430)
    sema.report(Diag::RecordWithDefaultPacking, range);
  if (storage == Storage::Shared) {
    if (sema.require(Feature::SharedBlocks, range, describe(storage))) {
      sema.require_spirv(Target::kWorkgroupBlocks, range, describe(storage));
    }
  } else if (storage != Storage::Custom && !qualifiers.has(Qualifier::Buffer) && !qualifiers.has(Qualifier::Uniform)) {
    sema.report(Diag::BlockWithoutStorage, range);
    qualifiers.mark_faulty();
  } else if (storage == Storage::Uniform && block_rule(sema, qualifiers).packing == Packing::Std430) {
    constexpr std::string_view kSubject = "a std430 uniform block";
    if (qualifiers.has(Qualifier::Packing) || sema.has(Feature::ScalarLayout)) {
      sema.require(Feature::ScalarLayout, range, kSubject);
    } else {
      sema.tolerate(Diag::NeedsExtension, range, {kSubject, name_of(Extension::EXT_scalar_block_layout)});
    }
  }
}

/// False if the struct is too large to be a type.
bool check_members(Sema& sema, const std::vector<Member>& members, SourceRange range) {
  const auto is_too_deep = [&](const Member& member) { return sema.types[member.type].depth >= limits::kNesting - 1; };
  if (members.empty()) {
    sema.report(Diag::NoMembers, range);
  } else if (members.size() > limits::kStructMembers) {
    sema.report(Diag::TooManyMembers, range, {limits::kStructMembers});
  } else if (std::ranges::any_of(members, is_too_deep)) {
    sema.report(Diag::TypeTooDeep, range, {limits::kNesting - 1});
  } else {
    return true;
  }
  return false;
}

/// Upstream checks an offset's alignment only in a block that names its packing, and else rounds it up.
void round_up_offsets(Sema& sema, TypeId block) {
  Struct& type = sema.types.edit_struct(block);
  for (Member& member : type.members) {
    if (!member.offset) continue;
    const uint32_t alignment = sema.program.layouts.of_member(type, member, {type.packing}).alignment;
    if (*member.offset % alignment == 0) continue;
    sema.tolerate(Diag::MisalignedOffset, member.range, {member.name, alignment});
    member.offset = static_cast<uint32_t>(round_up(*member.offset, alignment));
  }
}

bool is_banked(const Types& types, TypeId type) {
  return types.is_block(type) && types.struct_of(types.innermost(type)).is_banked();
}

void place_in_bank(Sema& sema, const Qualifiers& qualifiers, Struct& block) {
  // Upstream's limit. A device has its own, which may be lower.
  constexpr uint32_t kLastBank = 14;
  block.bank = qualifiers.value(Qualifier::Bank);
  block.bank_offset = qualifiers.value(Qualifier::BankOffset);
  // A second block needs the extension's capability, which comes with the decoration.
  if (!block.is_banked() && sema.declared.unit.push_constant_range.begin && sema.has(Feature::PushConstantBank))
    block.bank = 0;
  if (const uint32_t bank = block.bank.value_or(0); bank > kLastBank)
    sema.report(Diag::ValueOutOfRange, qualifiers.range(Qualifier::Bank), {"the bank", 0, kLastBank, bank});
  if (!block.bank_offset) return;
  const Member& first = block.members[0];
  const uint32_t alignment = sema.program.layouts.of(first.type, LayoutRule{block.packing}.for_member(first)).alignment;
  if (*block.bank_offset % alignment != 0)
    sema.tolerate(Diag::MisalignedOffset, qualifiers.range(Qualifier::BankOffset), {first.name, alignment});
}

void qualify_memory_member(Sema& sema, const Qualifiers& block, const Qualifiers& qualifiers, Member& member) {
  const Storage storage = storage_of(block);
  const QualifierSet own{Qualifier::Precision, Qualifier::Precise, Qualifier::Majorness,
                         Qualifier::Offset,    Qualifier::Align,   Qualifier::Decorate};
  const bool is_reference = sema.types[sema.types.innermost(member.type)].is_reference();
  qualifiers.allow_only(sema, own | storage_qualifiers(storage) | (is_reference ? kMemoryQualifiers : QualifierSet()),
                        "a member of this block", ignorable_in_block(storage) | Qualifier::Set);
  check_external_type(sema, {member.name, member.type, member.range}, describe(storage));
  // VUID-StandaloneSpirv-Function-12294.
  if (sema.types[member.type].contains.has(Contains::SpecializedVector))
    sema.report(Diag::SpecializedVectorInBlock, member.range, {member.type, describe(storage)});
  member.pointee_memory = qualifiers.pointee_memory(sema.types[member.type]);
  if (is_uniform(storage)) member.pointee_memory.add(block.pointee_memory(sema.types[member.type]));
  // On a uniform, what is written on a reference is only about the memory that it points to.
  member.memory = block.memory() | (is_reference && is_uniform(storage) ? MemoryQualifiers() : qualifiers.memory());
  member.majorness = majorness_of(sema, block, qualifiers);
  member.offset = qualifiers.value(Qualifier::Offset);
  member.align = qualifiers.value(Qualifier::Align).value_or(block.value(Qualifier::Align).value_or(0));
}

}  // namespace

void check_offsets(Sema& sema, TypeId block) {
  const Struct& type = sema.types.struct_of(block);
  const Layout& layout = sema.program.layouts.of_block(block);
  const auto layout_of = [&](const Member& member) {
    return sema.program.layouts.of_member(type, member, {type.packing});
  };
  if (layout.size >= Layout::kHugeSize || layout_of(type.members.back()).stride >= Layout::kHugeSize) {
    sema.report(Diag::BlockTooLarge, type.range, {type.name});
    return;
  }
  if (std::ranges::none_of(type.members, [](const Member& member) { return member.offset.has_value(); })) return;

  std::vector<size_t> by_offset(type.members.size());
  std::iota(by_offset.begin(), by_offset.end(), 0);
  std::ranges::stable_sort(by_offset, {}, [&](size_t index) { return layout.offsets[index]; });
  const Member* previous = nullptr;
  uint64_t end = 0;
  for (const size_t index : by_offset) {
    const Member& member = type.members[index];
    if (member.offset.value_or(0) % layout_of(member).alignment != 0) {
      sema.report(Diag::MisalignedOffset, member.range, {member.name, layout_of(member).alignment});
    } else if (previous != nullptr && layout.offsets[index] < end) {
      sema.report(Diag::OverlappingMembers, member.range, {member.name, layout.offsets[index], previous->name});
    }
    previous = &member;
    end = sema.types.is_unsized_array(member.type) && type.may_be_run_time_sized(index)
              ? UINT64_MAX
              : layout.offsets[index] + layout_of(member).size;
  }
}

void add_member(Sema& sema, std::vector<Member>& members, const Qualifiers* block, const Qualifiers& qualifiers,
                Declarator declarator) {
  if (!declarator.name) return;
  if (const auto twin = std::ranges::find(members, declarator.name, &Member::name); twin != members.end()) {
    sema.report(Diag::Redefinition, declarator.range, {declarator.name});
    sema.note(Diag::DeclaredHere, twin->range, {twin->name});
    if (block != nullptr) return;
  }
  const bool is_interface = block != nullptr && interface_storage(sema, *block);
  if (block != nullptr && !is_interface) sema.check_reserved(declarator.name, declarator.range);
  if (is_interface && sema.stage() == Stage::Mesh &&
      (block->has(Qualifier::PerView) || qualifiers.has(Qualifier::PerView)))
    declarator.type = size_views(sema, declarator, false);
  const bool is_es = sema.program.version.is_es;
  if (is_es && !members.empty() && sema.types.is_unsized_array(members.back().type)) {
    sema.report(Diag::UnsizedMemberNotLast, members.back().range);
    members.back().type = kErrorType;
  }
  if (!check_object_type(sema, declarator,
                         block != nullptr && (!is_es || block->has(Qualifier::Buffer) || is_heap_block(*block) ||
                                              sema.has(Feature::UnsizedUniformArray))))
    declarator.type = kErrorType;

  Member member{.name = declarator.name,
                .type = declarator.type,
                .range = declarator.range,
                .precision = declared_precision(sema, qualifiers, declarator.type, declarator.range),
                .is_precise = qualifiers.has(Qualifier::Precise),
                .decorations = qualifiers.decorations(sema.program)};
  if (block == nullptr) {
    qualifiers.allow_only(sema, {Qualifier::Precision, Qualifier::Precise, Qualifier::Decorate}, "a member of a struct",
                          Qualifier::ConstantId);
    if (sema.options.relaxed) leave_slot_for_handle(sema, member);
  } else if (sema.types[member.type].contains.has(Contains::HandleSlot)) {
    sema.report(Diag::TypeNotStorable, member.range, {member.type, "a block"});
  } else if (is_interface) {
    qualify_stage_member(sema, *block, qualifiers, member);
  } else if (const std::optional<Storage> ray_data = ray_data_storage(sema, *block)) {
    check_ray_data_member(sema, qualifiers, *ray_data, member);
  } else if (is_heap_block(*block)) {
    qualify_heap_member(sema, storage_of(*block), qualifiers, member);
    member.majorness = majorness_of(sema, *block, qualifiers);
  } else {
    qualify_memory_member(sema, *block, qualifiers, member);
  }
  members.push_back(member);
}

TypeId declare_struct(Sema& sema, NameId name, SourceRange range, std::vector<Member> members) {
  TypeId type = sema.scopes.is_global() ? join_linked_struct(sema, name, members) : TypeId();
  if (!type && !check_members(sema, members, range)) type = kErrorType;
  if (!type) {
    type = sema.types.declare_struct({.name = name,
                                      .range = range,
                                      .members = std::move(members),
                                      .has_hlsl_offsets = sema.options.has_hlsl_offsets});
  }
  sema.declare(name, {.kind = SymbolKind::Type, .index = type.index, .range = range});
  return type;
}

TypeId begin_block(Sema& sema, const Qualifiers& qualifiers, NameId name, SourceRange range) {
  if (!sema.scopes.is_global()) {
    sema.report(Diag::LocalBlock, range);
    qualifiers.mark_faulty();
  }
  check_block_qualifiers(sema, qualifiers, range);
  const Symbol earlier = name ? sema.scopes.find(name) : Symbol();
  const bool is_reference = qualifiers.has(Qualifier::BufferReference);
  if (is_reference && earlier.kind == SymbolKind::Type && sema.types[earlier.type()].is_reference()) {
    return sema.types[earlier.type()].element;
  }
  if (const TypeId linked = is_reference && name ? find_linked_reference(sema, name) : TypeId()) {
    sema.declare(name, {.kind = SymbolKind::Type, .index = sema.types.reference(linked).index, .range = range});
    return linked;
  }

  const std::optional<Storage> interface = unpacked_storage(sema, qualifiers);
  const Storage storage = interface.value_or(storage_of(qualifiers));
  const bool is_buffer_type = qualifiers.has(Qualifier::BufferType);
  TypeId block = is_buffer_type && name ? find_linked_buffer_type(sema, name, storage) : TypeId();
  if (!block)
    block = sema.types.declare_struct({.name = name,
                                       .range = range,
                                       .kind = interface ? StructKind::InterfaceBlock : StructKind::MemoryBlock,
                                       .packing = interface ? Packing::None : Packing::Std430,
                                       .storage = storage,
                                       .reference_align = kDefaultReferenceAlign});
  if (interface && find_builtin_block(sema, name, *interface)) return block;
  if (is_reference) {
    sema.declare(name, {.kind = SymbolKind::Type, .index = sema.types.reference(block).index, .range = range});
    sema.program.modes.add(Mode::StorageBuffer);
  } else if (is_buffer_type) {
    sema.declare(name, {.kind = SymbolKind::Type, .index = sema.types.buffer_descriptor(block).index, .range = range});
  } else {
    // Blocks of different storage may share a name, but a shader record is a buffer.
    const auto name_space = static_cast<uint32_t>(storage == Storage::ShaderRecord ? Storage::Buffer : storage);
    if (earlier.kind != SymbolKind::BlockName || earlier.index == name_space)
      sema.declare(name, {.kind = SymbolKind::BlockName, .index = name_space, .range = range});
  }
  return block;
}

void define_block(Sema& sema, const Qualifiers& qualifiers, TypeId block, std::vector<Member> members) {
  Struct type = sema.types.struct_of(block);
  if (!type.members.empty()) {
    const SourceRange range = members.empty() ? type.range : members[0].range;
    if (block.index < sema.declared.unit.first_type) {
      check_linked_block(sema, type, block_rule(sema, qualifiers).packing, members, range);
    } else {
      sema.report(Diag::Redefinition, range, {type.name});
    }
    return;
  }
  if (!check_members(sema, members, type.range)) return;
  type.members = std::move(members);
  if (type.kind == StructKind::InterfaceBlock) return sema.types.define_struct(block, std::move(type));
  type.packing = block_rule(sema, qualifiers).packing;
  // As upstream has it, a packing that is named wins, and so does that of push constants.
  type.has_hlsl_offsets =
      sema.options.has_hlsl_offsets && !qualifiers.has(Qualifier::Packing) && type.storage != Storage::PushConstant;
  if (type.storage == Storage::PushConstant) place_in_bank(sema, qualifiers, type);
  type.reference_align = qualifiers.value(Qualifier::ReferenceAlign).value_or(kDefaultReferenceAlign);
  if (qualifiers.has(Qualifier::HitObjectRecord))
    type.record_of = qualifiers.value_or(Qualifier::HitObjectRecord, OpaqueKind::HitObject);
  const uint32_t reference_align = type.reference_align;
  sema.types.define_struct(block, std::move(type));
  if (!qualifiers.has(Qualifier::Packing)) round_up_offsets(sema, block);
  check_offsets(sema, block);

  if (const uint32_t needed = largest_scalar_size(sema.types[block]); reference_align < needed) {
    // Each access is then given the alignment of its own scalar, which Vulkan demands.
    sema.tolerate(Diag::ReferenceUnderaligned, qualifiers.range(Qualifier::ReferenceAlign), {reference_align, needed});
  }
}

void claim_push_constants(Sema& sema, SourceRange range) {
  if (sema.declared.unit.push_constant_range.begin) {
    sema.report(Diag::SecondPushConstantBlock, range);
    sema.note(Diag::EarlierUse, sema.declared.unit.push_constant_range);
  }
  sema.declared.unit.push_constant_range = range;
}

void declare_block_instance(Sema& sema, const Qualifiers& qualifiers, Declarator instance) {
  if (qualifiers.has(Qualifier::BufferReference) && !instance.name) return;
  if (qualifiers.has(Qualifier::BufferType)) {
    if (instance.name) sema.report(Diag::BufferTypeInstance, instance.range);
    return;
  }
  const Storage storage = unpacked_storage(sema, qualifiers).value_or(storage_of(qualifiers));
  const Type type = sema.types[instance.type];
  if (type.is_array() && (storage == Storage::PushConstant || storage == Storage::ShaderRecord ||
                          storage == Storage::Shared || is_heap(storage))) {
    sema.report_or_tolerate(storage == Storage::ShaderRecord, Diag::BlockArrayNotAllowed, instance.range,
                            {describe(storage)});
  }
  if (storage == Storage::PushConstant && !is_banked(sema.types, instance.type))
    claim_push_constants(sema, instance.range);

  // GLSL has no precise block, but one that is tolerated must not lose it.
  const bool is_precise = std::ranges::count(qualifiers.uses(), Qualifier::Precise, &Qualifiers::Use::qualifier) != 0;
  const Variable variable{.name = instance.name,
                          .type = instance.type,
                          .range = instance.range,
                          .storage = storage,
                          .memory = qualifiers.memory(),
                          .is_precise = is_precise,
                          .decorations = qualifiers.decorations(sema.program)};
  const VariableId id = has_trait(storage, StorageTrait::RayData) ? add_ray_data(sema, qualifiers, variable)
                        : interface_storage(sema, qualifiers)     ? add_stage_block(sema, qualifiers, variable)
                                                                  : add_interface_variable(sema, qualifiers, variable);
  if (!id) return;
  if (instance.name) {
    sema.declare(instance.name, {.kind = SymbolKind::Variable, .index = id.index, .range = instance.range});
    return;
  }
  uint16_t index = 0;
  for (const Member& member : sema.types.struct_of(instance.type).members) {
    sema.declare(member.name,
                 {.kind = SymbolKind::BlockMember, .member = index++, .index = id.index, .range = member.range});
  }
}

void declare_defaults(Sema& sema, const Qualifiers& qualifiers, SourceRange range) {
  if (!sema.scopes.is_global()) {
    sema.report(Diag::LocalDefaults, range);
  } else if (qualifiers.has(Qualifier::PrimitiveCulling)) {
    declare_primitive_culling(sema, qualifiers);
  } else if (qualifiers.has(Qualifier::Uniform) || qualifiers.has(Qualifier::Buffer) ||
             qualifiers.has(Qualifier::Shared)) {
    qualifiers.allow_only(
        sema, kLayoutRule | kHeapQualifiers | QualifierSet{Qualifier::Uniform, Qualifier::Buffer, Qualifier::Shared},
        "the defaults for blocks",
        kValueQualifiers | QualifierSet{Qualifier::Set, Qualifier::Format, Qualifier::TileAttachment});
    for (const Qualifiers::Use& use : qualifiers.uses()) {
      if (kHeapQualifiers.has(use.qualifier)) sema.report(Diag::HeapAsDefault, use.range, {use.range});
    }
    LayoutRule& defaults = defaults_of(sema, storage_of(qualifiers));
    defaults = rule_of(qualifiers, defaults);
  } else if (const std::optional<Storage> interface = interface_storage(sema, qualifiers)) {
    declare_stage_defaults(sema, qualifiers, *interface);
  } else if (qualifiers.has(Qualifier::In) && kWorkgroupStages.has(sema.stage())) {
    declare_workgroup(sema, qualifiers);
  } else {
    qualifiers.allow_only(sema, {}, "an empty declaration");
    sema.declared.is_workgroup_declared |=
        qualifiers.has(Qualifier::LocalSizeX) || qualifiers.has(Qualifier::LocalSizeXId);
  }
}

}  // namespace glslx
