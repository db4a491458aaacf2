#pragma once

#include <optional>

#include "glslang-ext/sema/qualifier.h"
#include "glslang-ext/sema/sema.h"

namespace glslx {

// What the ray-tracing stages pass to each other: payloads, callable data and hit attributes.

/// Whether a global has `in` or `out` in a ray-tracing stage, where nothing would be at the other end.
bool is_ray_stage_interface(const Sema& sema, const Qualifiers& qualifiers);
std::optional<Storage> ray_data_storage(const Sema& sema, const Qualifiers& qualifiers);
void check_ray_data_qualifiers(Sema& sema, const Qualifiers& qualifiers, Storage storage);
void check_ray_data_member(Sema& sema, const Qualifiers& qualifiers, Storage storage, const Member& member);
/// A variable or the instance of a block, whose qualifiers have been checked.
VariableId add_ray_data(Sema& sema, const Qualifiers& qualifiers, Variable variable);
/// The variable that a call means by a location. An incoming one shares the locations of its outgoing kind.
VariableId find_ray_data(const Sema& sema, Storage outgoing, int64_t location);
/// Once the whole stage is known: its locations, and what it may have only once.
void settle_ray_stage(Sema& sema);

}  // namespace glslx
