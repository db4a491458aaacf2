#include "glslang-ext/sema/relaxed.h"

#include <string>

#include "glslang-ext/base/limits.h"
#include "glslang-ext/sema/block.h"
#include "glslang-ext/sema/struct_handles.h"

namespace glslx {
namespace {

std::optional<Storage> backing_of(const Sema& sema, NameId block) {
  std::optional<Storage> backing;
  for (const auto& [name, storage] : sema.options.relaxed->backings) {
    if (name == sema.program.names[block]) backing = storage;
  }
  return backing;
}

/// It gets its members one by one, and is defined at the end.
VariableId add_gathering_block(Sema& sema, NameId name, Packing packing, Variable variable) {
  variable.type = sema.types.declare_struct({.name = name,
                                             .range = variable.range,
                                             .kind = StructKind::MemoryBlock,
                                             .packing = packing,
                                             .storage = variable.storage,
                                             .has_hlsl_offsets = sema.options.has_hlsl_offsets,
                                             .is_implicit = true});
  return add_global(sema, variable);
}

VariableId uniform_block(Sema& sema, const Member& first) {
  if (sema.gathered.uniform_block) return sema.gathered.uniform_block;
  const RelaxedRules& rules = *sema.options.relaxed;
  const NameId name = sema.program.names.intern(rules.uniform_block);
  Variable variable{.range = first.range, .storage = backing_of(sema, name).value_or(Storage::Uniform)};
  if (variable.storage == Storage::PushConstant) {
    claim_push_constants(sema, first.range);
  } else {
    variable.set = rules.uniform_set;
    variable.binding = rules.uniform_binding;
    if (!variable.binding && !sema.options.bindings.auto_bind)
      sema.report(Diag::UnboundUniformBlock, first.range, {first.name, name});
  }
  if (variable.storage == Storage::Buffer) variable.memory = Memory::ReadOnly;
  return sema.gathered.uniform_block = add_gathering_block(sema, name, Packing::Std140, variable);
}

VariableId counter_block(Sema& sema, uint32_t binding, SourceRange range) {
  VariableId& known = sema.gathered.counter_blocks[binding].variable;
  if (known) return known;
  const RelaxedRules& rules = *sema.options.relaxed;
  const NameId name = sema.program.names.intern(std::string(rules.counter_block) + "_" + std::to_string(binding));
  if (backing_of(sema, name).value_or(Storage::Buffer) != Storage::Buffer)
    sema.report(Diag::CountersNeedBuffer, range, {name});
  Variable variable{.range = range, .storage = Storage::Buffer, .set = rules.counter_set};
  if (!sema.options.bindings.auto_bind) variable.binding = binding;
  return known = add_gathering_block(sema, name, Packing::Std430, variable);
}

std::vector<Member>& members_of(Sema& sema, VariableId block) {
  return sema.types.edit_struct(sema.program.variables[block].type).members;
}

/// Another unit may declare it too, and an array may be given its length later.
void gather_again(Sema& sema, Symbol earlier, VariableId block, const Member& member) {
  Member& kept = members_of(sema, earlier.variable())[earlier.member];
  const Types& types = sema.types;
  const bool has_same_elements = types[kept.type].is_array() && types[member.type].is_array() &&
                                 types[kept.type].element == types[member.type].element;
  const bool gives_length = has_same_elements && types.is_unsized_array(kept.type);
  if (gives_length) {
    kept.type = member.type;
    if (types.part_count(kept.type).value_or(UINT32_MAX) < kept.implied_length)
      sema.report(Diag::RedeclaredTooShort, member.range,
                  {member.name, kept.implied_length - 1, types.length(kept.type)});
  }
  kept.precision = std::max(kept.precision, member.precision);
  if (!kept.offset) kept.offset = member.offset;

  const bool is_of_this_unit = static_cast<bool>(sema.scopes.find(member.name));
  const bool has_same_type = kept.type == member.type || (has_same_elements && types.is_unsized_array(member.type));
  const bool has_same_place = block == earlier.variable() && kept.majorness == member.majorness &&
                              (!member.offset || kept.offset == member.offset);
  if (!is_of_this_unit && (!has_same_type || !has_same_place)) {
    sema.report(Diag::UnitsDisagree, member.range, {member.name, has_same_type ? "layout" : "type"});
    sema.note(Diag::DeclaredHere, kept.range, {member.name});
  }
  earlier.range = member.range;
  if (!is_of_this_unit || !gives_length) sema.declare(member.name, earlier);
}

void gather(Sema& sema, VariableId block, const Member& member) {
  sema.check_reserved(member.name, member.range);
  if (const Symbol earlier = sema.gathered.members.get(member.name)) return gather_again(sema, earlier, block, member);
  std::vector<Member>& members = members_of(sema, block);
  if (members.size() == limits::kStructMembers) {
    sema.report(Diag::TooManyMembers, member.range, {limits::kStructMembers});
    sema.mark_reported(member.name);
    return;
  }
  const Symbol symbol{.kind = SymbolKind::BlockMember,
                      .member = static_cast<uint16_t>(members.size()),
                      .index = block.index,
                      .range = member.range};
  members.push_back(member);
  sema.gathered.members[member.name] = symbol;
  sema.declare(member.name, symbol);
}

uint32_t counter_binding(Sema& sema, const Qualifiers& qualifiers, SourceRange range) {
  qualifiers.allow_only(sema, {Qualifier::Uniform, Qualifier::Binding, Qualifier::Offset, Qualifier::Precision},
                        "an atomic counter", Qualifier::Set);
  if (!qualifiers.has(Qualifier::Binding) && !sema.options.bindings.auto_bind && !qualifiers.has_error())
    sema.report(Diag::MissingBinding, range);
  return qualifiers.value(Qualifier::Binding).value_or(0);
}

void gather_counter(Sema& sema, const Qualifiers& qualifiers, Declarator declarator) {
  declarator.type = with_innermost(sema.types, declarator.type, kUintType);
  if (!check_object_type(sema, declarator, false)) declarator.type = kErrorType;
  const uint32_t binding = counter_binding(sema, qualifiers, declarator.range);
  const VariableId block = counter_block(sema, binding, declarator.range);
  const std::optional<uint32_t> next = std::exchange(sema.gathered.counter_blocks[binding].next_offset, std::nullopt);
  // In `layout(offset = 8) uniform atomic_uint a, b;` the second follows the first.
  const SourceLoc offset = qualifiers.range(Qualifier::Offset).begin;
  const bool has_own_offset = offset && std::exchange(sema.gathered.latest_offset, offset).offset != offset.offset;
  gather(sema, block,
         {.name = declarator.name,
          .type = declarator.type,
          .range = declarator.range,
          .memory = {Memory::Coherent, Memory::Volatile},
          .precision = Precision::High,
          .offset = has_own_offset ? qualifiers.value(Qualifier::Offset) : next});
}

void gather_value(Sema& sema, const Qualifiers& qualifiers, Declarator declarator, ExprId initializer) {
  qualifiers.allow_only(
      sema, {Qualifier::Uniform, Qualifier::Precision, Qualifier::Precise, Qualifier::Majorness, Qualifier::Location},
      "a uniform outside a block");
  if (qualifiers.has(Qualifier::Location))
    sema.report(Diag::LostInUniformBlock, qualifiers.range(Qualifier::Location), {declarator.name, "location"});
  if (initializer && initializer != kErrorExpr)
    sema.report(Diag::LostInUniformBlock, sema[initializer].range, {declarator.name, "initializer"});

  const bool has_handles = sema.types[declarator.type].contains.has(Contains::HandleSlot);
  if (!check_object_type(sema, declarator, !sema.program.version.is_es && !has_handles)) declarator.type = kErrorType;
  check_external_type(sema, declarator, "a uniform block");
  if (sema.types[declarator.type].contains.has(Contains::SpecializedVector))
    sema.report(Diag::SpecializedVectorInBlock, declarator.range, {declarator.type, "a uniform block"});
  if (sema.types[declarator.type].depth >= limits::kNesting - 1) {
    sema.report(Diag::TypeTooDeep, declarator.range, {limits::kNesting - 1});
    declarator.type = kErrorType;
  }

  Member member{.name = declarator.name,
                .type = declarator.type,
                .range = declarator.range,
                .precision = declared_precision(sema, qualifiers, declarator.type, declarator.range),
                .majorness = qualifiers.value_or(Qualifier::Majorness, Majorness::Column),
                .is_precise = qualifiers.has(Qualifier::Precise)};
  // Upstream numbers the handles before the block.
  const VariableId first_handle =
      has_handles && !sema.gathered.members.get(member.name) ? declare_handles(sema, declarator) : VariableId();
  const VariableId block = uniform_block(sema, member);
  member.memory = sema.program.variables[block].memory;
  if (first_handle) sema.gathered.first_handles[static_cast<uint32_t>(members_of(sema, block).size())] = first_handle;
  gather(sema, block, member);
}

void define_gathered(Sema& sema, VariableId block) {
  if (!block || members_of(sema, block).empty()) return;
  const TypeId type = sema.program.variables[block].type;
  sema.types.define_struct(type, sema.types.struct_of(type));
  if (!sema.has_errors()) check_offsets(sema, type);
}

}  // namespace

bool gather_uniform(Sema& sema, const Qualifiers& qualifiers, Declarator& declarator, ExprId initializer) {
  if (!qualifiers.has(Qualifier::Uniform) || !sema.scopes.is_global()) {
    if (!sema.types[declarator.type].contains.has(Contains::HandleSlot)) return false;
    sema.report(Diag::OpaqueVariable, declarator.range, {std::exchange(declarator.type, kErrorType)});
  }
  const TypeId element = sema.types.innermost(declarator.type);
  if (!declarator.name || element == kErrorType) return false;
  if (sema.types.is_opaque(element, OpaqueKind::AtomicCounter)) {
    gather_counter(sema, qualifiers, declarator);
  } else if (sema.types[element].is_handle() || sema.types[element].kind == TypeKind::Intrinsic) {
    return false;
  } else {
    gather_value(sema, qualifiers, declarator, initializer);
  }
  return true;
}

void set_counter_offset(Sema& sema, const Qualifiers& qualifiers, SourceRange range) {
  const uint32_t binding = counter_binding(sema, qualifiers, range);
  if (qualifiers.has(Qualifier::Offset))
    sema.gathered.counter_blocks[binding].next_offset = qualifiers.value(Qualifier::Offset);
}

void finish_gathered_blocks(Sema& sema) {
  define_gathered(sema, sema.gathered.uniform_block);
  for (const auto& [binding, block] : sema.gathered.counter_blocks) define_gathered(sema, block.variable);
}

Qualifiers with_backing(const Sema& sema, const Qualifiers& qualifiers, NameId block) {
  const std::optional<Storage> backing = block ? backing_of(sema, block) : std::nullopt;
  if (!backing || !qualifiers.has_any({Qualifier::Uniform, Qualifier::Buffer}) ||
      qualifiers.has_any({Qualifier::BufferReference, Qualifier::ShaderRecord}))
    return qualifiers;
  QualifierSet dropped{Qualifier::Uniform, Qualifier::Buffer, Qualifier::PushConstant};
  if (backing == Storage::PushConstant) dropped.add({Qualifier::Set, Qualifier::Binding});
  if (backing == Storage::Uniform && qualifiers.value_or(Qualifier::Packing, Packing::None) == Packing::Std430)
    dropped.add(Qualifier::Packing);
  Qualifiers changed = qualifiers.without(dropped);
  const SourceRange range = qualifiers.uses()[0].range;
  changed.add({backing == Storage::Buffer ? Qualifier::Buffer : Qualifier::Uniform, 0, range});
  if (backing == Storage::PushConstant) changed.add({Qualifier::PushConstant, 0, range});
  return changed;
}

NameId vulkan_name_of(Sema& sema, NameId name) {
  Names& names = sema.program.names;
  if (names[name] == "gl_VertexID") return names.intern("gl_VertexIndex");
  return names[name] == "gl_InstanceID" ? names.intern("gl_InstanceIndex") : NameId();
}

}  // namespace glslx
