#include "glslang-ext/sema/struct_handles.h"

#include <algorithm>
#include <functional>
#include <string>

#include "glslang-ext/base/limits.h"
#include "glslang-ext/sema/access.h"

namespace glslx {
namespace {

/// Counts stop growing here, where the shader is refused anyway.
constexpr uint64_t kTooManyHandles = uint64_t{limits::kGlobalVariables} + 1;

uint32_t length_of(const Sema& sema, TypeId array) {
  return static_cast<uint32_t>(std::min(sema.program.default_of(sema.types.length(array)), kTooManyHandles));
}

/// With `is_slot`, the type is that of a member which stands for handles, or an element of it.
uint32_t count_handles(Sema& sema, TypeId type, bool is_slot = false) {
  if (!is_slot && !sema.types[type].contains.has(Contains::HandleSlot)) return 0;
  if (sema.types[type].is_array()) {
    const uint64_t count = uint64_t{length_of(sema, type)} * count_handles(sema, sema.types[type].element, is_slot);
    return static_cast<uint32_t>(std::min(count, kTooManyHandles));
  }
  if (is_slot) return 1;
  if (const uint32_t known = sema.gathered.handle_counts.get(type)) return known;
  uint64_t count = 0;
  for (const Member& member : sema.types.struct_of(type).members)
    count += count_handles(sema, member.type, static_cast<bool>(member.handle));
  return sema.gathered.handle_counts[type] = static_cast<uint32_t>(std::min(count, kTooManyHandles));
}

using HandleVisitor = std::function<void(const std::string& path, const Member& slot)>;

void for_each_handle(Sema& sema, TypeId type, const Member* slot, const std::string& path, const HandleVisitor& visit) {
  if (slot == nullptr && !sema.types[type].contains.has(Contains::HandleSlot)) return;
  if (sema.types[type].is_array()) {
    for (uint32_t index = 0; index < length_of(sema, type); ++index)
      for_each_handle(sema, sema.types[type].element, slot, path + "[" + std::to_string(index) + "]", visit);
  } else if (slot != nullptr) {
    visit(path, *slot);
  } else {
    for (const Member& member : sema.types.struct_of(type).members) {
      for_each_handle(sema, member.type, member.handle ? &member : nullptr,
                      (path + ".").append(sema.program.names[member.name]), visit);
    }
  }
}

/// Whether the place is a member that stands for handles, or an element of one.
bool is_slot(const Sema& sema, Expr place) {
  while (place.kind == ExprKind::Index) place = sema[sema.program.operand(place, 0)];
  return place.kind == ExprKind::Member &&
         sema.types.struct_of(sema[sema.program.operand(place, 0)].type).members[place.payload].handle;
}

/// The first of the handles in a place. None if only a run could tell.
VariableId first_handle_in(Sema& sema, const Expr& place) {
  if (place.kind == ExprKind::Variable) {
    const bool is_parameter = sema.program.variables[place.variable()].storage == Storage::Parameter;
    return is_parameter ? VariableId(place.variable().index + 1) : VariableId();
  }
  if (place.kind != ExprKind::Member && place.kind != ExprKind::Index) return {};
  const Expr whole = sema[sema.program.operand(place, 0)];
  if (whole.kind == ExprKind::Variable && whole.variable() == sema.gathered.uniform_block)
    return sema.gathered.first_handles[place.payload];

  VariableId first = first_handle_in(sema, whole);
  if (!first) return {};
  if (place.kind == ExprKind::Index) {
    const std::optional<int64_t> index = integer_value(sema, sema.program.operand(place, 1));
    if (!index || *index >= length_of(sema, whole.type)) return {};
    first.index += static_cast<uint32_t>(*index) * count_handles(sema, place.type, is_slot(sema, place));
    return first;
  }
  for (const Member& earlier : std::span(sema.types.struct_of(whole.type).members).first(place.payload))
    first.index += count_handles(sema, earlier.type, static_cast<bool>(earlier.handle));
  return first;
}

ExprId handle_reference(Sema& sema, VariableId handle, SourceRange range) {
  return symbol_reference(sema, {.kind = SymbolKind::Variable, .index = handle.index}, range);
}

/// After an error, handles may be missing because their declaration was refused.
ExprId report_unknown_handle(Sema& sema, SourceRange range) {
  return sema.gathered.has_refused_handles ? kErrorExpr : sema.report(Diag::HandleNotConstant, range, {range});
}

}  // namespace

TypeId with_innermost(Types& types, TypeId type, TypeId element) {
  if (!types[type].is_array()) return element;
  const Extent length = types.length(type);
  return types.array(with_innermost(types, types[type].element, element), length);
}

void leave_slot_for_handle(Sema& sema, Member& member) {
  const TypeId element = sema.types.innermost(member.type);
  // There a struct may hold descriptors itself.
  if (sema.has(Feature::HeapBlocks)) return;
  if (!sema.types[element].is_handle() || sema.types[element].contains.has(Contains::RayState)) return;
  member.handle = element;
  member.type = with_innermost(sema.types, member.type, kIntType);
  sema.gathered.has_handle_slots = true;
}

VariableId declare_handles(Sema& sema, const Declarator& uniform) {
  const bool is_too_many = sema.program.globals.size() + count_handles(sema, uniform.type) >= kTooManyHandles;
  if (is_too_many) {
    sema.report(Diag::SpirvLimit, uniform.range, {"the number of global variables"});
  } else if (!sema.options.bindings.auto_bind) {
    sema.report(Diag::UnboundHandles, uniform.range, {uniform.name});
  }
  if (is_too_many || !sema.options.bindings.auto_bind || uniform.type == kErrorType) {
    sema.gathered.has_refused_handles = true;
    return {};
  }

  const VariableId first(sema.program.variables.size());
  for_each_handle(
      sema, uniform.type, nullptr, std::string(sema.program.names[uniform.name]),
      [&](const std::string& path, const Member& slot) {
        Qualifiers qualifiers;
        qualifiers.add({Qualifier::Uniform, 0, uniform.range});
        if (slot.precision != Precision::None)
          qualifiers.add({Qualifier::Precision, static_cast<uint32_t>(slot.precision), slot.range});
        declare_variable(sema, qualifiers, {sema.program.names.intern(path), slot.handle, uniform.range}, {});
      });
  return first;
}

void append_handles(Sema& sema, SmallVector<Variable>& parameters) {
  const Variable whole = parameters.back();
  if (count_handles(sema, whole.type) > limits::kParameters) {
    sema.report(Diag::TooManyParameters, whole.range, {limits::kParameters});
    parameters.back().type = kErrorType;
    return;
  }
  Names& names = sema.program.names;
  for_each_handle(sema, whole.type, nullptr, std::string(whole.name ? names[whole.name] : ""),
                  [&](const std::string& path, const Member& slot) {
                    parameters.push_back({.name = whole.name ? names.intern(path) : NameId(),
                                          .type = slot.handle,
                                          .range = whole.range,
                                          .storage = Storage::Parameter,
                                          .precision = slot.precision,
                                          .needs_address = true});
                  });
}

Exprs with_handles(Sema& sema, List<ExprId> arguments) {
  Exprs all;
  for (const ExprId id : arguments) {
    all.push_back(id);
    const Expr argument = sema[id];
    const uint32_t count = count_handles(sema, argument.type);
    if (count == 0) continue;
    const VariableId first = first_handle_in(sema, argument);
    if (!first) all.push_back(report_unknown_handle(sema, argument.range));
    for (uint32_t index = 0; first && index < count; ++index)
      all.push_back(handle_reference(sema, VariableId(first.index + index), argument.range));
  }
  return all;
}

ExprId resolve_handle(Sema& sema, ExprId expr) {
  const Expr place = sema[expr];
  if (!is_slot(sema, place)) return expr;
  const VariableId handle = sema.types[place.type].is_array() ? VariableId() : first_handle_in(sema, place);
  return handle ? handle_reference(sema, handle, place.range) : report_unknown_handle(sema, place.range);
}

}  // namespace glslx
