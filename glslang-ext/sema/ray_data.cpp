#include "glslang-ext/sema/ray_data.h"

#include <algorithm>
#include <map>

#include "glslang-ext/sema/declaration.h"
#include "glslang-ext/sema/stage_io.h"

namespace glslx {
namespace {

constexpr std::pair<Qualifier, Storage> kRayDataStorages[] = {
    {Qualifier::Payload, Storage::Payload},
    {Qualifier::IncomingPayload, Storage::IncomingPayload},
    {Qualifier::CallableData, Storage::CallableData},
    {Qualifier::IncomingCallableData, Storage::IncomingCallableData},
    {Qualifier::HitObjectAttribute, Storage::HitObjectAttribute},
    {Qualifier::HitObjectAttributeNv, Storage::HitObjectAttributeNv},
};

constexpr Storage kSingleStorages[] = {Storage::IncomingPayload, Storage::IncomingCallableData, Storage::HitAttribute,
                                       Storage::IncomingHitAttribute, Storage::ShaderRecord};

constexpr QualifierSet kIdleInterpolation{Qualifier::Smooth, Qualifier::Flat, Qualifier::NoPerspective};

Storage outgoing_of(Storage storage) {
  if (storage == Storage::IncomingPayload) return Storage::Payload;
  return storage == Storage::IncomingCallableData ? Storage::CallableData : storage;
}

bool has_location(const Variable& variable) {
  return has_trait(variable.storage, StorageTrait::RayData) && variable.slot.location != Slot::kNone;
}

void check_ray_locations(Sema& sema) {
  std::map<std::pair<Storage, uint32_t>, const Variable*> taken;
  for (const VariableId id : sema.program.globals) {
    const Variable& variable = sema.program.variables[id];
    if (!has_location(variable)) continue;
    const auto [earlier, is_new] =
        taken.emplace(std::pair(outgoing_of(variable.storage), variable.slot.location), &variable);
    if (is_new) continue;
    sema.report(Diag::RayDataLocationTaken, variable.range,
                {variable.slot.location, info(earlier->second->storage).block_description});
    sema.note(Diag::EarlierUse, earlier->second->range);
  }
}

/// A header that several shaders share may declare more than one, and those that are not used can be left out.
void keep_single(Sema& sema, Storage storage) {
  Program& program = sema.program;
  std::vector<VariableId> declared;
  std::ranges::copy_if(program.globals, std::back_inserter(declared),
                       [&](VariableId id) { return program.variables[id].storage == storage; });
  if (declared.size() < 2) return;
  const auto is_used = [&](VariableId id) { return program.variables[id].is_used; };
  const bool is_tolerable = storage != Storage::ShaderRecord && std::ranges::count_if(declared, is_used) < 2;
  sema.report_or_tolerate(is_tolerable, Diag::SecondRayData, program.variables[declared[1]].range,
                          {info(storage).block_description});
  sema.note(Diag::EarlierUse, program.variables[declared[0]].range);
  std::erase_if(program.globals,
                [&](VariableId id) { return program.variables[id].storage == storage && !is_used(id); });
}

/// An any-hit shader cannot trace a ray, but it may share a header with shaders that do.
void drop_outgoing_payloads(Sema& sema) {
  std::erase_if(sema.program.globals, [&](VariableId id) {
    const Variable& variable = sema.program.variables[id];
    if (variable.storage != Storage::Payload) return false;
    if (variable.is_used) {
      sema.report_wrong_stage(variable.range, "an outgoing ray payload", kTracingStages);
    } else {
      sema.report(Diag::IdlePayload, variable.range);
    }
    return true;
  });
}

}  // namespace

bool is_ray_stage_interface(const Sema& sema, const Qualifiers& qualifiers) {
  return kRayStages.has(sema.stage()) && qualifiers.has_any({Qualifier::In, Qualifier::Out});
}

std::optional<Storage> ray_data_storage(const Sema& sema, const Qualifiers& qualifiers) {
  if (!qualifiers.has_any(kRayDataQualifiers)) return std::nullopt;
  for (const auto& [qualifier, storage] : kRayDataStorages) {
    if (qualifiers.has(qualifier)) return storage;
  }
  return kHitStages.has(sema.stage()) ? Storage::IncomingHitAttribute : Storage::HitAttribute;
}

void check_ray_data_qualifiers(Sema& sema, const Qualifiers& qualifiers, Storage storage) {
  if (storage == Storage::Payload && !kTracingStages.has(sema.stage()) && sema.stage() != Stage::AnyHit) {
    const SourceRange keyword = qualifiers.range(Qualifier::Payload);
    sema.report_wrong_stage(keyword, keyword, kTracingStages);
    return qualifiers.mark_faulty();
  }
  QualifierSet allowed = kRayDataQualifiers | (kValueQualifiers - Qualifier::NonUniform);
  if (!qualifiers.has(Qualifier::HitAttribute)) allowed.add(Qualifier::Location);
  qualifiers.allow_only(sema, allowed, info(storage).block_description, kIdleInterpolation);
  sema.deferred.has_refused_ray_data |= qualifiers.has_error();
}

void check_ray_data_member(Sema& sema, const Qualifiers& qualifiers, Storage storage, const Member& member) {
  qualifiers.allow_only(
      sema, kRayDataQualifiers | QualifierSet{Qualifier::Precision, Qualifier::Precise, Qualifier::Decorate},
      "a member of this block", kIdleInterpolation);
  if (ray_data_storage(sema, qualifiers).value_or(storage) != storage)
    qualifiers.allow_only(sema, QualifierSet::all() - kRayDataQualifiers, "a member of this block");
  check_payload_type(sema, {member.name, member.type, member.range}, info(storage).block_description);
}

VariableId add_ray_data(Sema& sema, const Qualifiers& qualifiers, Variable variable) {
  if (!sema.types.is_block(variable.type))
    check_payload_type(sema, {variable.name, variable.type, variable.range}, info(variable.storage).block_description);
  if (!qualifiers.has_error()) variable.slot.location = qualifiers.value(Qualifier::Location).value_or(Slot::kNone);
  return add_global(sema, variable);
}

VariableId find_ray_data(const Sema& sema, Storage outgoing, int64_t location) {
  for (const VariableId id : sema.program.globals) {
    const Variable& variable = sema.program.variables[id];
    if (has_location(variable) && outgoing_of(variable.storage) == outgoing && variable.slot.location == location &&
        !sema.declared.unit.inherits(id))
      return id;
  }
  return {};
}

void settle_ray_stage(Sema& sema) {
  if (sema.stage() == Stage::AnyHit) drop_outgoing_payloads(sema);
  check_ray_locations(sema);
  for (const Storage storage : kSingleStorages) keep_single(sema, storage);
  const bool is_nv = sema.program.line_asking_for(Extension::NV_ray_tracing) &&
                     !sema.program.line_asking_for(Extension::EXT_ray_tracing);
  if (is_nv) sema.program.modes.add(Mode::RayTracingNv);
  if (is_nv || sema.deferred.has_calls_by_location) return;
  // The calls have been given their variables, and SPIR-V has no further use for a location.
  for (const VariableId id : sema.program.globals) {
    if (has_location(sema.program.variables[id])) sema.program.variables[id].slot.location = Slot::kNone;
  }
}

}  // namespace glslx
