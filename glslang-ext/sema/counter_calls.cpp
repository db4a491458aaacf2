#include "glslang-ext/sema/counter_calls.h"

#include <algorithm>

#include "glslang-ext/sema/builtin_rules.h"
#include "glslang-ext/sema/call.h"
#include "glslang-ext/sema/convert.h"
#include "glslang-ext/sema/operator.h"

namespace glslx {
namespace {

enum class CounterStep : uint8_t { Read, Increment, Decrement, Given, Negated };

struct CounterFunction {
  char name[24];
  char atomic[16];
  uint8_t operand_count;  ///< After the counter.
  CounterStep step = CounterStep::Given;
};

constexpr CounterFunction kCounterFunctions[] = {
    {"atomicCounter", "", 0, CounterStep::Read},
    {"atomicCounterIncrement", "atomicAdd", 0, CounterStep::Increment},
    {"atomicCounterDecrement", "atomicAdd", 0, CounterStep::Decrement},
    {"atomicCounterAdd", "atomicAdd", 1},
    {"atomicCounterSubtract", "atomicAdd", 1, CounterStep::Negated},
    {"atomicCounterMin", "atomicMin", 1},
    {"atomicCounterMax", "atomicMax", 1},
    {"atomicCounterAnd", "atomicAnd", 1},
    {"atomicCounterOr", "atomicOr", 1},
    {"atomicCounterXor", "atomicXor", 1},
    {"atomicCounterExchange", "atomicExchange", 1},
    {"atomicCounterCompSwap", "atomicCompSwap", 2},
};

bool is_counter(const Sema& sema, ExprId argument) {
  if (!sema[argument].is_place() || sema[argument].type != kUintType) return false;
  const VariableId root = sema.program.locate(argument).root;
  return root && std::ranges::any_of(sema.gathered.counter_blocks,
                                     [&](const auto& each) { return each.second.variable == root; });
}

/// It goes straight to the built-in, whose name the shader may have given another meaning.
ExprId call_stand_in(Sema& sema, std::string_view name, TypeId result, List<ExprId> operands, SourceRange range) {
  if (any_error(operands)) return kErrorExpr;
  // The first row is that of 32-bit integers.
  const BuiltinId row = find_builtin_functions(name, sema.stage())[0];
  return builtin_function(row).rule == Rule::None ? make_builtin_call(sema, row, result, operands, range)
                                                  : apply_rule(sema, row, result, operands, range);
}

ExprId call_on_counter(Sema& sema, const CounterFunction& row, List<ExprId> arguments, SourceRange range) {
  if (row.step == CounterStep::Read) return load(sema, arguments[0]);
  Exprs operands{arguments[0]};
  for (const ExprId given : arguments.subspan(1)) operands.push_back(coerce(sema, given, kUintType, "this argument"));
  const ExprId one = make_number(sema, Scalar::Uint32, 1, range);
  if (row.operand_count == 0) operands.push_back(one);
  if (row.step == CounterStep::Decrement || row.step == CounterStep::Negated)
    operands.back() = unary(sema, Operation::Negate, operands.back(), range);
  const ExprId before = call_stand_in(sema, row.atomic, kUintType, operands, range);
  // This one alone gives the new value.
  return row.step == CounterStep::Decrement ? binary(sema, Operation::Subtract, before, one, range) : before;
}

}  // namespace

ExprId call_counter_function(Sema& sema, NameId name, SourceRange name_range, List<ExprId> arguments,
                             SourceRange range) {
  std::string_view word = sema.program.names[name];
  if (word == "memoryBarrierAtomicCounter") {
    if (!arguments.empty()) return sema.report(Diag::CounterArguments, range, {name, "no arguments"});
    return call_stand_in(sema, "memoryBarrierBuffer", kVoidType, {}, range);
  }
  const bool is_arb = word.ends_with("ARB");
  if (is_arb) word.remove_suffix(std::string_view("ARB").size());
  const auto* row = std::ranges::find_if(kCounterFunctions, [&](const auto& each) { return word == each.name; });
  if (row == std::end(kCounterFunctions) || (is_arb && row->operand_count == 0)) return {};

  const Feature feature = is_arb                    ? Feature::CounterOperationsArb
                          : row->operand_count != 0 ? Feature::Glsl460
                                                    : Feature::AtomicCounters;
  if (!sema.require(feature, name_range, name) || any_error(arguments)) return kErrorExpr;
  if (arguments.size() != row->operand_count + 1U || !is_counter(sema, arguments[0])) {
    constexpr char kWanted[][32] = {"an atomic_uint", "an atomic_uint and a uint", "an atomic_uint and two uints"};
    return sema.report(Diag::CounterArguments, range, {name, kWanted[row->operand_count]});
  }
  return call_on_counter(sema, *row, arguments, range);
}

}  // namespace glslx
