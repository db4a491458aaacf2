#include "glslang-ext/sema/ray_call.h"

#include "glslang-ext/sema/access.h"
#include "glslang-ext/sema/call.h"
#include "glslang-ext/sema/convert.h"
#include "glslang-ext/sema/node.h"
#include "glslang-ext/sema/ray_data.h"
#include "glslang-ext/sema/ray_types.h"
#include "glslang-ext/sema/static_value.h"

namespace glslx {
namespace {

/// The variables among which a parameter picks one by its location.
struct Selector {
  Storage storage;
  std::string_view keyword;
};

std::optional<Selector> selector_of(const BuiltinFunction& row, Passing passing) {
  const bool is_nv = row.feature == Feature::RayTracingNv;
  if (passing == Passing::Payload) return Selector{Storage::Payload, is_nv ? "rayPayloadNV" : "rayPayloadEXT"};
  if (passing == Passing::Callable)
    return Selector{Storage::CallableData, is_nv ? "callableDataNV" : "callableDataEXT"};
  if (passing != Passing::Attributes) return std::nullopt;
  if (row.feature == Feature::ReorderNv) return Selector{Storage::HitObjectAttributeNv, "hitObjectAttributeNV"};
  return Selector{Storage::HitObjectAttribute, "hitObjectAttributeEXT"};
}

ExprId select_ray_data(Sema& sema, const BuiltinFunction& row, Selector selector, ExprId argument) {
  const std::optional<int64_t> location = require_integer_constant(sema, argument, "a location");
  if (!location) return kErrorExpr;
  const SourceRange range = sema[argument].range;
  const VariableId found = find_ray_data(sema, selector.storage, *location);
  // These instructions take the location itself.
  if (row.feature == Feature::RayTracingNv) {
    sema.deferred.has_calls_by_location = true;
    if (!found) sema.report(Diag::NoRayDataAtLocationNv, range, {selector.keyword, *location});
    if (found) sema.program.variables[found].is_used = true;
    return argument;
  }
  if (found) return symbol_reference(sema, {.kind = SymbolKind::Variable, .index = found.index}, range);
  if (sema.deferred.has_refused_ray_data) return kErrorExpr;
  return sema.report(Diag::NoRayDataAtLocation, range, {selector.keyword, *location});
}

}  // namespace

ExprId ray_call(Sema& sema, BuiltinId function, TypeId result, List<ExprId> arguments, SourceRange range) {
  const BuiltinFunction& row = builtin_function(function);
  Exprs operands(arguments);
  for (uint32_t i = 0; i < operands.size(); ++i) {
    const Passing passing = row.signature.parameters[i].passing;
    if (sema.type_of(operands[i]).contains.has(Contains::RayState) && !sema[operands[i]].is_place())
      return report_copied_ray_state(sema, operands[i]);
    // SPIR-V names the candidate intersection by 0, and the committed one by 1.
    if (passing == Passing::Constant) operands[i] = convert_components(sema, operands[i], Scalar::Int32);
    if (const std::optional<Selector> selector = selector_of(row, passing))
      operands[i] = select_ray_data(sema, row, *selector, operands[i]);
  }
  return make_builtin_call(sema, function, result, operands, range);
}

}  // namespace glslx
