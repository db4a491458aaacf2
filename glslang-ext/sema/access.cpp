#include "glslang-ext/sema/access.h"

#include <algorithm>

#include "glslang-ext/builtins/variable.h"
#include "glslang-ext/sema/convert.h"
#include "glslang-ext/sema/heap_block.h"
#include "glslang-ext/sema/matrix_seams.h"
#include "glslang-ext/sema/operator.h"
#include "glslang-ext/sema/reference.h"
#include "glslang-ext/sema/stage_layout.h"
#include "glslang-ext/sema/suggest.h"

namespace glslx {
namespace {

ExprId variable_reference(Sema& sema, VariableId id, SourceRange range) {
  Variable& variable = sema.program.variables[id];
  variable.is_used = true;
  if (variable.storage == Storage::Constant) return with_range(sema, variable.value, range);
  Expr expr{.kind = ExprKind::Variable,
            .precision = variable.precision,
            .type = variable.type,
            .payload = id.index,
            .range = range};
  if (variable.is_nonuniform) expr.traits.add(ExprTrait::NonUniform);
  return make_expr(sema, expr);
}

ExprId index_place(Sema& sema, ExprId whole, ExprId index, SourceRange range) {
  const Expr base = sema[whole];
  Expr element{
      .kind = ExprKind::Index, .precision = base.precision, .type = sema.types[base.type].element, .range = range};
  // A constant index is in bounds unless the length is not known yet.
  if (!sema[index].is_constant() || !sema.types.part_count(base.type)) {
    element.traits.add(ExprTrait::Guarded);
    if (const VariableId root = sema.program.locate(whole).root) sema.program.variables[root].needs_address = true;
  }
  return make_expr(sema, element, {whole, index});
}

/// `v.zx[i]` is `v[ivec2(2, 0)[i]]`.
ExprId index_swizzle(Sema& sema, const Expr& swizzled, ExprId index, SourceRange range) {
  const Swizzle components(swizzled.payload);
  Exprs positions;
  for (uint32_t i = 0; i < components.size(); ++i)
    positions.push_back(make_number(sema, Scalar::Int32, static_cast<int>(components[i]), range));
  const ExprId table =
      make_operation(sema, Operation::Construct, vector_type(Scalar::Int32, positions.size()), positions, range);
  return index_place(sema, sema.program.operand(swizzled, 0), subscript(sema, table, index, range), range);
}

bool is_run_time_sized(const Sema& sema, const Expr& array) {
  return array.kind == ExprKind::Member &&
         sema.types.struct_of(sema[sema.program.operand(array, 0)].type).may_be_run_time_sized(array.payload);
}

/// An array declared with `[]` takes its length from its constant indices. Only resources may have others.
bool note_unsized_index(Sema& sema, const Expr& array, std::optional<int64_t> position, SourceRange range) {
  if (is_run_time_sized(sema, array)) return true;
  Variable* variable = array.kind == ExprKind::Variable ? &sema.program.variables[array.variable()] : nullptr;
  // The only inner arrays without a length are built-in members that have one array for each view.
  const Expr selected = array.kind == ExprKind::Index ? sema[sema.program.operand(array, 0)] : array;
  Member* member =
      variable != nullptr
          ? nullptr
          : &sema.types.edit_struct(sema[sema.program.operand(selected, 0)].type).members[selected.payload];
  if (position) {
    uint32_t& length = variable != nullptr ? variable->implied_length : member->implied_length;
    length = std::max(length, static_cast<uint32_t>(std::min<int64_t>(*position, INT32_MAX - 1)) + 1);
    return true;
  }
  // Vulkan has no run-time array of tile attachments.
  if (variable != nullptr && is_resource(variable->storage) && variable->storage != Storage::TileAttachment) {
    variable->is_indexed_at_run_time = true;
    return variable->is_in_heap() ||
           sema.require(Feature::NonUniform, range, "a run-time index into an unsized array of resources");
  }
  if (array.kind == ExprKind::Member && sema.has(Feature::UnsizedUniformArray)) {
    Struct& block = sema.types.edit_struct(sema[sema.program.operand(array, 0)].type);
    if (block.storage == Storage::Uniform && array.payload + 1 == block.members.size())
      return block.has_open_end = true;
  }
  if (report_missing_vertex_count(sema, array)) return false;
  sema.report(Diag::UnsizedArrayIndex, range, {array.range});
  const BuiltinVariableId builtin = variable != nullptr ? variable->builtin : member->builtin;
  if (builtin && builtin_variable(builtin).traits.has(BuiltinTrait::Distances))
    sema.note(Diag::RedeclareDistances, {}, {builtin_variable(builtin).name});
  return false;
}

/// ESSL can pick a buffer block or a fragment output only with a constant, and other resources too before version 3.20.
bool check_es_index(Sema& sema, const Expr& array, ExprId index) {
  if (!sema.program.version.is_es || array.kind != ExprKind::Variable || sema[index].is_static()) return true;
  if (sema.program.variables[array.variable()].is_in_heap()) return true;
  const Storage storage = sema.program.variables[array.variable()].storage;
  const bool is_colour = storage == Storage::Output && sema.stage() == Stage::Fragment &&
                         sema.types[array.type].is_array() && !sema.program.variables[array.variable()].builtin;
  if (!is_colour && (!is_resource(storage) || sema.has(Feature::NonUniform))) return true;
  if (!is_colour && storage != Storage::Buffer && sema.has(Feature::GpuShader5)) return true;
  sema.report(Diag::EsResourceIndex, sema[index].range, {array.type});
  return false;
}

/// Its parts are values, since it cannot be written.
bool repeats_components(const Expr& expr) { return expr.kind == ExprKind::Swizzle && Swizzle(expr.payload).repeats(); }

bool has_effects(const Sema& sema, ExprId root) {
  return sema.program.any_node(root, [](const Expr& expr) {
    const bool is_call = expr.kind == ExprKind::Call || expr.kind == ExprKind::BuiltinCall;
    return expr.kind == ExprKind::Assign || (is_call && expr.traits.has(ExprTrait::Guarded));
  });
}

ExprId load_index(Sema& sema, ExprId index) {
  index = load(sema, index);
  const Type type = sema.type_of(index);
  if (index == kErrorExpr) return kErrorExpr;
  if (!type.is_integer_scalar())
    return sema.report(Diag::NotAnInteger, sema[index].range, {"an index", sema[index].type});
  if (bits_of(type.scalar) == 64 && !sema.require(Feature::Indexing64Bit, sema[index].range, "a 64-bit index"))
    return kErrorExpr;
  if (!sema.require_arithmetic(sema[index].type, sema[index].range)) return kErrorExpr;
  // SPIR-V reads every index as signed, so a narrow unsigned one must be widened first.
  return bits_of(type.scalar) < 32 ? convert_components(sema, index, widened(type.scalar)) : index;
}

ExprId swizzle(Sema& sema, ExprId whole, NameId field, SourceRange field_range, SourceRange range) {
  const std::string_view letters = sema.program.names[field];
  const Expr base = sema[whole];
  const Type type = sema.types[base.type];
  if (type.is_scalar() && !sema.require(Feature::Glsl420, field_range, "a swizzle of a scalar")) return kErrorExpr;
  for (const std::string_view set : {"xyzw", "rgba", "stpq"}) {
    if (letters.size() > 4 || letters.find_first_not_of(set) != std::string_view::npos) continue;
    Swizzle components;
    for (const char letter : letters) {
      if (set.find(letter) >= type.rows) {
        return sema.report(Diag::SwizzleOutOfRange, field_range, {base.type, std::string_view(&letter, 1)});
      }
      components.push_back(static_cast<uint32_t>(set.find(letter)));
    }
    if (letters.size() > 1 && !sema.require_arithmetic(base.type, field_range)) return kErrorExpr;
    return select_components(sema, whole, components, range);
  }
  return sema.report(Diag::BadSwizzle, field_range, {field});
}

ExprId unsized_length(Sema& sema, ExprId array, TypeId result, SourceRange range) {
  if (report_missing_vertex_count(sema, sema[array])) return kErrorExpr;
  const Storage storage = sema.program.locate(array).storage;
  if (!is_run_time_sized(sema, sema[array]) || storage != Storage::Buffer) {
    const char* reason = storage == Storage::Referenced ? "an array behind a reference" : "an array without a size";
    return sema.report(Diag::LengthUnknown, range, {sema[array].range, reason});
  }
  return make_expr(sema, {.kind = ExprKind::ArrayLength, .precision = Precision::High, .type = result, .range = range},
                   {array});
}

}  // namespace

ExprId symbol_reference(Sema& sema, Symbol symbol, SourceRange range) {
  const ExprId variable = variable_reference(sema, symbol.variable(), range);
  return symbol.kind == SymbolKind::BlockMember ? select_member(sema, variable, symbol.member, range) : variable;
}

ExprId subscript(Sema& sema, ExprId whole, ExprId index, SourceRange range) {
  if (repeats_components(sema[whole])) whole = load(sema, whole);
  const Expr base = sema[whole];
  const Type type = sema.types[base.type];
  if (type.is_reference()) return binary(sema, Operation::Add, whole, index, range);
  index = load_index(sema, index);
  if (any_error({whole, index})) return kErrorExpr;
  if (!type.element) return sema.report(Diag::NotIndexable, range, {base.range, base.type});
  if (!check_es_index(sema, base, index)) return kErrorExpr;

  const std::optional<int64_t> position = integer_value(sema, index);
  const std::optional<uint32_t> count = sema.types.part_count(base.type);
  if (position && (*position < 0 || (count && *position >= *count))) {
    sema.report(Diag::IndexOutOfRange, sema[index].range, {*position, base.type});
    sema.note_declaration(whole);
    return kErrorExpr;
  }
  if (sema.types.is_unsized_array(base.type) && !note_unsized_index(sema, base, position, range)) {
    return kErrorExpr;
  }

  if (base.kind == ExprKind::Swizzle) return index_swizzle(sema, base, index, range);
  if (base.is_place()) return index_place(sema, whole, index, range);
  if (position && *position <= INT32_MAX && (count || type.is_coop_matrix())) {
    return make_operation(sema, Operation::Extract, type.element, {whole}, range, static_cast<uint32_t>(*position));
  }
  return make_operation(sema, Operation::DynamicExtract, type.element, {whole, index}, range);
}

ExprId select_components(Sema& sema, ExprId whole, Swizzle components, SourceRange range) {
  if (repeats_components(sema[whole])) whole = load(sema, whole);
  if (whole == kErrorExpr) return kErrorExpr;
  const Expr base = sema[whole];
  const Type type = sema.types[base.type];
  const TypeId result = vector_type(type.scalar, components.size());
  if (type.is_scalar()) {
    if (components.size() == 1) return with_range(sema, whole, range);
    return make_operation(sema, Operation::Splat, result, {load(sema, whole)}, range);
  }
  if (components.size() == 1) {
    return subscript(sema, whole, make_number(sema, Scalar::Int32, static_cast<int>(components[0]), range), range);
  }
  if (!base.is_place()) return make_operation(sema, Operation::Swizzle, result, {whole}, range, components.payload());
  if (base.kind == ExprKind::Swizzle) {
    Swizzle composed;
    for (uint32_t i = 0; i < components.size(); ++i) composed.push_back(Swizzle(base.payload)[components[i]]);
    return select_components(sema, sema.program.operand(base, 0), composed, range);
  }
  return make_expr(sema,
                   {.kind = ExprKind::Swizzle,
                    .precision = base.precision,
                    .type = result,
                    .payload = components.payload(),
                    .range = range},
                   {whole});
}

ExprId select_member(Sema& sema, ExprId whole, uint32_t index, SourceRange range) {
  if (whole == kErrorExpr) return kErrorExpr;
  Member& member = sema.types.edit_struct(sema[whole].type).members[index];
  if (member.builtin && !sema.require(builtin_variable(member.builtin).feature, range, member.name)) return kErrorExpr;
  member.is_used = true;
  if (!sema[whole].is_place()) {
    const Precision precision = member.precision;
    return with_precision(sema, make_operation(sema, Operation::Extract, member.type, {whole}, range, index),
                          precision);
  }
  return make_expr(
      sema,
      {.kind = ExprKind::Member, .precision = member.precision, .type = member.type, .payload = index, .range = range},
      {whole});
}

ExprId select_field(Sema& sema, ExprId whole, NameId field, SourceRange field_range, SourceRange range) {
  if (sema.type_of(whole).is_reference()) whole = dereference(sema, whole);
  if (sema.type_of(whole).is_buffer_descriptor()) whole = described_buffer(sema, whole);
  if (whole == kErrorExpr || !field) return kErrorExpr;
  const Expr base = sema[whole];
  const Type type = sema.types[base.type];
  if (type.is_scalar_or_vector()) return swizzle(sema, whole, field, field_range, range);

  std::span<const Member> members;
  if (type.is_struct()) members = sema.types.struct_of(base.type).members;
  const auto member = std::ranges::find(members, field, &Member::name);
  if (member != members.end()) {
    return select_member(sema, whole, static_cast<uint32_t>(member - members.begin()), range);
  }
  sema.report(Diag::NoSuchMember, field_range, {base.type, field});
  Suggestion suggestion(sema.program.names[field]);
  for (const Member& other : members) suggestion.consider(sema.program.names[other.name]);
  suggestion.offer(sema);
  if (type.element) sema.note(sema.program.names[field] == "length" ? Diag::CallLength : Diag::UseSubscript, {});
  return kErrorExpr;
}

ExprId call_method(Sema& sema, ExprId whole, NameId method, SourceRange range) {
  if (whole == kErrorExpr || !method) return kErrorExpr;
  const TypeId id = sema[whole].type;
  const Type type = sema.types[id];
  const bool is_wide = sema.program.names[method] == "length64";
  if ((!is_wide && sema.program.names[method] != "length") || !type.element || type.is_reference()) {
    return sema.report(Diag::NoSuchMethod, range, {id, method});
  }
  if (is_wide && !sema.require(Feature::Indexing64Bit, range, method)) return kErrorExpr;

  const Scalar result = is_wide ? Scalar::Int64 : Scalar::Int32;
  if (const std::optional<uint32_t> count = sema.types.part_count(id))
    return make_number(sema, result, static_cast<int>(*count), range);
  if (type.is_coop_matrix()) {
    const ExprId length = convert_components(sema, cooperative_length(sema, id, range), result);
    // Only a length that is a constant expression leaves its operand unevaluated.
    return !sema[length].is_static() && has_effects(sema, whole) ? sequence(sema, whole, length, range) : length;
  }
  if (sema.types.is_unsized_array(id)) return unsized_length(sema, whole, scalar_type(result), range);
  return convert_components(sema, make_specialized(sema, sema.types.length(id).spec_expr(), range), result);
}

}  // namespace glslx
