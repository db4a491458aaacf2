#include "glslang-ext/sema/call.h"

#include <algorithm>

#include "glslang-ext/sema/builtin_rules.h"
#include "glslang-ext/sema/convert.h"
#include "glslang-ext/sema/counter_calls.h"
#include "glslang-ext/sema/derivative_group.h"
#include "glslang-ext/sema/fold.h"
#include "glslang-ext/sema/image_rules.h"
#include "glslang-ext/sema/intrinsics.h"
#include "glslang-ext/sema/overload.h"
#include "glslang-ext/sema/reference.h"
#include "glslang-ext/sema/static_value.h"
#include "glslang-ext/sema/struct_handles.h"
#include "glslang-ext/sema/suggest.h"

namespace glslx {
namespace {

constexpr std::string_view kArgument = "this argument";

ExprId pass_result_place(Sema& sema, ExprId argument, Direction direction) {
  if (!check_writable(sema, argument)) return kErrorExpr;
  return direction == Direction::Out || check_readable(sema, argument) ? argument : kErrorExpr;
}

/// An opaque handle is passed as a place, and the callee must keep the promises of its qualifiers.
ExprId pass_opaque(Sema& sema, ExprId argument, const Variable& parameter) {
  const Expr expr = sema[argument];
  if (!expr.is_place()) {
    if (sema.types.is_opaque(expr.type, OpaqueKind::AccelerationStructure)) return argument;
    return sema.report(Diag::ConstructedSamplerArgument, expr.range);
  }
  const MemoryQualifiers dropped = lost_qualifiers(sema.program.locate(argument).memory, parameter.memory);
  if (dropped.empty()) return argument;
  sema.report(Diag::DroppedMemoryQualifier, expr.range, {expr.range});
  sema.note_declaration(argument);
  return kErrorExpr;
}

ExprId pass_to_user(Sema& sema, ExprId argument, const Function& callee, uint32_t index) {
  const Variable parameter = sema.program.variables[callee.parameter(index)];
  if (sema.types[parameter.type].contains.has(Contains::Opaque)) return pass_opaque(sema, argument, parameter);
  if (!check_reference_argument(sema, argument, parameter)) return kErrorExpr;
  if (parameter.is_by_reference) return pass_by_reference(sema, argument, parameter.type, callee);
  if (parameter.direction != Direction::In) return pass_result_place(sema, argument, parameter.direction);
  const ExprId value = coerce(sema, argument, parameter.type, kArgument);
  if (!parameter.is_literal || value == kErrorExpr || sema[value].is_constant()) return value;
  return sema.report(Diag::NotConstant, sema[value].range, {"a spirv_literal argument"});
}

ExprId call_user(Sema& sema, FunctionId id, List<ExprId> arguments, SourceRange range) {
  const Function& callee = sema.program.functions[id];
  Exprs operands;
  for (uint32_t i = 0; i < arguments.size(); ++i) operands.push_back(pass_to_user(sema, arguments[i], callee, i));
  if (!callee.instruction) note_call(sema, id, range);
  Flags<ExprTrait, uint8_t> traits = ExprTrait::Guarded;
  if (callee.is_nonuniform) traits.add(ExprTrait::NonUniform);
  return make_expr(sema,
                   {.kind = ExprKind::Call,
                    .traits = traits,
                    .precision = callee.precision,
                    .type = callee.result,
                    .payload = id.index,
                    .range = range},
                   operands);
}

ExprId pass_to_builtin(Sema& sema, ExprId argument, Passing passing, TypeId type, TypeId result) {
  if (passing == Passing::Atomic || passing == Passing::Input || passing == Passing::Handle) return argument;
  if (passing == Passing::Out) return pass_result_place(sema, argument, Direction::Out);
  const ExprId value = coerce(sema, argument, type, kArgument);
  if (passing == Passing::Constant && value != kErrorExpr && !sema[value].is_static())
    return report_not_static(sema, value, kArgument);
  if (passing == Passing::Widened) return make_operation(sema, Operation::Splat, result, {value}, sema[argument].range);
  return value;
}

/// ESSL 3.20, chapter 8. The rules of image functions and of interpolation have their own.
Precision result_precision(const Sema& sema, const BuiltinFunction& row, TypeId result, List<ExprId> arguments) {
  if (row.es_precision != Precision::None && sema.program.version.is_es) return row.es_precision;
  const Type type = sema.types[result];
  if (!row.signature.is_given || !type.has_components() || !kPrecisionScalars.has(type.scalar)) return Precision::None;
  // A function that changes the kind of its argument, such as a cast or a packing, is exact.
  const Passing first = row.signature.parameters[0].passing;
  const Pattern& pattern = row.signature.result;
  const bool is_keyword = pattern.shape == Shape::Fixed && pattern.component == Component::Fixed;
  if (is_keyword || first == Passing::Highp || first == Passing::Atomic ||
      sema.type_of(arguments[0]).scalar != type.scalar) {
    return Precision::High;
  }
  size_t count = arguments.size();
  while (row.signature.parameters[count - 1].passing == Passing::BitCount) --count;
  return precision_of(sema, result, arguments.first(count));
}

ExprId call_builtin(Sema& sema, const BuiltinOverload& overload, List<ExprId> arguments, SourceRange range) {
  const BuiltinFunction& row = builtin_function(overload.row);
  if (!sema.require(row.feature, range, row.name) || !sema.require(overload.feature, range, range)) return kErrorExpr;
  if (row.is_unspecified && !sema.tolerate(Diag::UnspecifiedOverload, range, {row.name, overload.parameters[0]}))
    return kErrorExpr;
  if (row.needs_derivatives() && !require_derivatives(sema, range, row.name)) return kErrorExpr;
  if (overload.has_bias && !require_derivatives(sema, sema[arguments.back()].range, "a bias")) return kErrorExpr;
  Exprs operands;
  for (uint32_t i = 0; i < arguments.size(); ++i) {
    const bool computes = row.rule == Rule::None && row.signature.parameters[i].component != Component::Fixed;
    if (computes && !sema.require_arithmetic(overload.parameters[i], range)) return kErrorExpr;
    operands.push_back(
        pass_to_builtin(sema, arguments[i], overload.passing[i], overload.parameters[i], overload.result));
  }
  if (any_error(operands)) return kErrorExpr;
  if (row.rule != Rule::None) return apply_rule(sema, overload.row, overload.result, operands, range);

  if (std::ranges::all_of(operands, [&](ExprId operand) { return sema[operand].is_constant(); })) {
    SmallVector<ConstantId> values;
    for (const ExprId operand : operands) values.push_back(sema[operand].constant());
    if (const ConstantId value = fold_builtin(sema.program, row.fold, overload.result, values))
      return with_precision(sema, make_constant(sema, value, range),
                            result_precision(sema, row, overload.result, operands));
  }
  return make_builtin_call(sema, overload.row, overload.result, operands, range);
}

void add_builtin_candidates(Sema& sema, BuiltinId row, TypeId first, Candidates& candidates) {
  Slice<BuiltinOverload>& overloads = sema.builtin_overloads.of_row[row];
  if (overloads.count == 0 || builtin_function(row).follows_argument()) {
    // Growing the list step by step would touch twice the memory.
    constexpr size_t kUsualOverloads = 512;
    sema.builtin_overloads.all.reserve(kUsualOverloads);
    overloads.first = static_cast<uint32_t>(sema.builtin_overloads.all.size());
    expand_overloads(row, first, sema.types, sema.builtin_overloads.all);
    overloads.count = static_cast<uint32_t>(sema.builtin_overloads.all.size()) - overloads.first;
  }
  for (uint32_t i = 0; i < overloads.count; ++i) candidates.push_back({{}, overloads.first + i});
}

/// There are too many lengths to list, so these overloads are made for the first long vector among the arguments.
void add_long_candidates(Sema& sema, List<BuiltinId> rows, List<ExprId> arguments, Candidates& candidates) {
  const auto vector = std::ranges::find_if(arguments, [&](ExprId each) { return sema.type_of(each).is_long_vector(); });
  if (vector == arguments.end()) return;
  std::vector<BuiltinOverload>& all = sema.builtin_overloads.all;
  auto next = static_cast<uint32_t>(all.size());
  for (const BuiltinId row : rows) expand_long_overloads(row, sema.types.length(sema[*vector].type), sema.types, all);
  for (; next < all.size(); ++next) candidates.push_back({{}, next});
}

ExprId report_unknown_function(Sema& sema, NameId name, SourceRange range) {
  if (!sema.mark_reported(name)) return kErrorExpr;
  Stages stages;
  for (const BuiltinId row : find_builtin_functions(sema.program.names[name], kAllStages))
    stages.add(builtin_function(row).stages);
  if (!stages.empty()) {
    sema.report_wrong_stage(range, name, stages);
    return kErrorExpr;
  }
  sema.report(Diag::UndeclaredFunction, range, {name});
  Suggestion suggestion(sema.program.names[name]);
  suggestion.consider_symbols(sema, {SymbolKind::Function, SymbolKind::Type});
  for (uint32_t row = 0; row < builtin_function_count(); ++row) {
    const BuiltinFunction& builtin = builtin_function(BuiltinId(row));
    if (builtin.stages.has(sema.stage())) suggestion.consider(builtin.name);
  }
  suggestion.offer(sema);
  return kErrorExpr;
}

}  // namespace

void note_tangled_call(Sema& sema, SourceRange range) {
  if (!sema.function.id) return;
  SourceRange& first = sema.program.functions[sema.function.id].tangled_call;
  if (!first.begin) first = range;
}

void note_call(Sema& sema, FunctionId callee, SourceRange range) {
  (sema.function.id ? sema.program.functions[sema.function.id].calls : sema.deferred.initializer_calls)
      .push_back({callee, range});
}

ExprId make_builtin_call(Sema& sema, BuiltinId function, TypeId result, List<ExprId> arguments, SourceRange range) {
  if (any_error(arguments)) return kErrorExpr;
  const BuiltinFunction& row = builtin_function(function);
  Expr expr{.kind = ExprKind::BuiltinCall, .type = result, .payload = function.index, .range = range};
  expr.precision = result_precision(sema, row, result, arguments);
  const bool has_places = std::ranges::any_of(arguments, [&](ExprId argument) { return sema[argument].is_place(); });
  // A function without arguments reads some state, such as a clock.
  if (row.rule != Rule::None || has_places || arguments.empty() || result == kVoidType)
    expr.traits.add(ExprTrait::Guarded);
  return make_expr(sema, expr, arguments);
}

ExprId call(Sema& sema, NameId name, SourceRange name_range, List<ExprId> arguments, SourceRange range) {
  const Symbol symbol = sema.scopes.find(name);
  if (symbol && symbol.kind != SymbolKind::Function) {
    sema.report(Diag::NotAFunction, name_range, {name});
    sema.note(Diag::DeclaredHere, symbol.range, {name});
    return kErrorExpr;
  }
  SmallVector<BuiltinId> rows = find_builtin_functions(sema.program.names[name], sema.stage());
  // A compute shader may have an `fwidth` of its own.
  if (symbol && !rows.empty() && builtin_function(rows[0]).needs_derivatives() && !may_use_derivatives(sema))
    rows.clear();
  if (!symbol && rows.empty()) {
    const ExprId counted =
        sema.options.relaxed ? call_counter_function(sema, name, name_range, arguments, range) : ExprId();
    return counted ? counted : report_unknown_function(sema, name, name_range);
  }
  if (any_error(arguments)) return kErrorExpr;

  Candidates candidates;
  for (FunctionId id = symbol ? symbol.function() : FunctionId(); id; id = sema.program.functions[id].next_overload) {
    candidates.push_back({id});
  }
  const TypeId first = arguments.empty() ? kVoidType : sema[arguments[0]].type;
  for (const BuiltinId row : rows) add_builtin_candidates(sema, row, first, candidates);
  add_long_candidates(sema, rows, arguments, candidates);
  const bool has_rule =
      !rows.empty() && !builtin_function(rows[0]).signature.is_given && !builtin_function(rows[0]).takes_image();
  if (candidates.empty() ||
      (has_rule && sema.has(builtin_function(rows[0]).feature) && !any_is_viable(sema, candidates, arguments))) {
    if (builtin_function(rows[0]).takes_image()) return reject_image_argument(sema, rows[0], arguments, range);
    if (!sema.require(builtin_function(rows[0]).feature, name_range, name)) return kErrorExpr;
    return apply_rule(sema, rows[0], kVoidType, arguments, range);
  }

  const std::optional<Candidate> chosen = resolve_overload(sema, name, candidates, arguments, range);
  if (!chosen) return kErrorExpr;
  if (chosen->function) return call_user(sema, chosen->function, arguments, range);
  return call_builtin(sema, sema.builtin_overloads.all[chosen->builtin], arguments, range);
}

}  // namespace glslx
