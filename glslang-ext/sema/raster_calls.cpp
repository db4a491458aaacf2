#include "glslang-ext/sema/raster_calls.h"

#include <utility>
#include "glslang-ext/sema/call.h"

namespace glslx {
namespace {

bool is_in_main(const Sema& sema) { return sema.function.id && sema.function.id == sema.program.entry_point.function; }

/// Whether a place is a part of a vector or of a struct. ESSL interpolates only whole variables and elements of arrays.
bool selects_part(const Sema& sema, ExprId place) {
  for (Expr step = sema[place]; step.kind != ExprKind::Variable; step = sema[sema.program.operand(step, 0)]) {
    const TypeId whole = sema[sema.program.operand(step, 0)].type;
    if (sema.types[whole].is_vector() || (step.kind == ExprKind::Member && !sema.types.is_block(whole))) return true;
  }
  return false;
}

}  // namespace

bool check_placement(Sema& sema, const BuiltinFunction& row, SourceRange range) {
  const std::string_view place = !is_in_main(sema)                  ? "outside main"
                                 : sema.function.is_in_construct()  ? "inside an if, a loop or a switch"
                                 : sema.function.has_returned_value ? "after a return statement"
                                                                    : "";
  if (!place.empty()) {
    sema.report(Diag::MisplacedCall, range, {describe(sema.stage()), row.name, place});
    return false;
  }
  return sema.function.open_choices == 0 ||
         sema.tolerate(Diag::MisplacedCall, range,
                       {describe(sema.stage()), row.name, "in an operand that '?:', '&&' or '||' may skip"});
}

bool check_interlock(Sema& sema, const BuiltinFunction& row, SourceRange range) {
  const bool begins = row.rule == Rule::BeginInterlock;
  SourceRange& recorded = begins ? sema.deferred.interlock_call : sema.function.interlock_end;
  const SourceRange earlier = std::exchange(recorded, range);
  if (!check_placement(sema, row, range)) return false;
  if (earlier.begin) {
    sema.report(Diag::RepeatedInterlock, range, {row.name});
    sema.note(Diag::EarlierUse, earlier);
    return false;
  }
  if (!sema.deferred.interlock_call.begin) sema.report(Diag::InterlockNotBegun, range);
  return static_cast<bool>(sema.deferred.interlock_call.begin);
}

void check_interlock_is_ended(Sema& sema) {
  if (is_in_main(sema) && sema.deferred.interlock_call.begin && !sema.function.interlock_end.begin &&
      !sema.has_errors())
    sema.tolerate(Diag::InterlockNotEnded, sema.deferred.interlock_call);
}

bool check_stream(Sema& sema, ExprId stream) {
  const int64_t value = integer_value(sema, stream).value_or(0);
  if (value < 0) sema.report(Diag::ExtentOutOfRange, sema[stream].range, {"the stream", 0, value});
  return value >= 0;
}

ExprId interpolate_call(Sema& sema, BuiltinId function, TypeId result, List<ExprId> arguments, SourceRange range) {
  const Expr interpolant = sema[arguments[0]];
  if (!interpolant.is_place() || sema.program.locate(arguments[0]).storage != Storage::Input) {
    sema.report(Diag::BadInterpolant, interpolant.range, {interpolant.range});
    sema.note_declaration(arguments[0]);
    return kErrorExpr;
  }
  if (interpolant.type != result)
    return sema.report(Diag::TypeMismatch, interpolant.range, {"the interpolant", result, interpolant.type});
  if (sema.program.version.is_es && selects_part(sema, arguments[0]))
    return sema.report(Diag::EsInterpolantPart, interpolant.range);
  return with_precision(sema, make_builtin_call(sema, function, result, arguments, range), interpolant.precision);
}

}  // namespace glslx
