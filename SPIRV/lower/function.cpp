#include "SPIRV/lower/lowering.h"

namespace glslx::spirv {
namespace {

bool is_passed_by_pointer(const Types& types, const Variable& parameter) {
  return parameter.direction != Direction::In || stays_in_place(types, parameter);
}

}  // namespace

ResultId Lowering::function_id(FunctionId id, List<Referent> referents) {
  std::vector<Word> key;
  for (const Referent referent : referents)
    key.insert(key.end(), {id.index, word(referent.storage), word(referent.format)});
  ResultId& known = key.empty() ? functions_[id] : instances_[key];
  if (known == 0) {
    known = module_.new_id();
    reached_functions_.push_back({id, known, {referents.begin(), referents.end()}});
  }
  return known;
}

ResultId Lowering::parameter_type(VariableId id) {
  const Variable& parameter = program_.variables[id];
  const Referent referent = referents_.get(id);
  const ResultId value_type = variable_type(parameter.type, referent.format);
  return is_passed_by_pointer(types_, parameter) ? builder_.pointer_type(referent.storage, value_type) : value_type;
}

void Lowering::bind_parameter(VariableId id, ResultId formal) {
  const Variable& parameter = program_.variables[id];
  if (is_passed_by_pointer(types_, parameter)) {
    variables_[id] = formal;
    if (debugger_) debugger_->declare_local(id, formal);
    return decorate_variable(formal, parameter);
  }
  if (parameter.name && !has_address(parameter)) name(formal, parameter.name);
  mark_precision(formal, parameter.precision);
  if (types_[types_.innermost(parameter.type)].is_reference()) {
    builder_.decorate(formal, parameter.memory.has(Memory::Restrict) ? Decoration::Restrict : Decoration::Aliased);
  }
  bind_local(id, formal);
}

void Lowering::define_function(const Instance& instance) {
  const FunctionId id = instance.function;
  const glslx::Function& function = program_.functions[id];
  const bool is_entry_point = id == program_.entry_point;
  Words parameter_types;
  auto referent = instance.referents.begin();
  for (uint32_t i = 0; i < function.parameter_count; ++i) {
    const VariableId parameter = function.parameter(i);
    if (stays_in_place(types_, program_.variables[parameter])) referents_[parameter] = *referent++;
    parameter_types.push_back(parameter_type(parameter));
  }

  const ResultId self = instance.id;
  locate_statement(function.range);
  builder_.begin_function(self, type(function.result), parameter_types);
  if (options_.with_names) builder_.name(self, is_entry_point ? options_.entry_point : program_.names[function.name]);
  mark_precision(self, function.precision);
  decorate(self, program_.intrinsic_lists[function.decorations]);
  constant_tables_.clear();
  for (const VariableId local : locals_) variables_[local] = 0;
  locals_.clear();

  flow_.begin_body();
  if (debugger_) debugger_->begin_function(id, self);
  for (uint32_t i = 0; i < function.parameter_count; ++i)
    bind_parameter(function.parameter(i), builder_.add_parameter(parameter_types[i]));
  if (is_entry_point) statements(program_.global_initializers);
  statements(program_.children(program_.stmts[function.body]));
  if (!flow_.is_reachable()) return;
  // Running off the end is legal, and only the value is undefined.
  builder_.set_location({program_.stmts[function.body].range.end.offset - 1});
  flow_.return_from_function(function.result == kVoidType ? 0 : builder_.emit(Op::Undef, type(function.result), {}));
}

/// Arguments are evaluated once, from left to right. `out` and `inout` ones are copied back after the call.
ResultId Lowering::call(const Expr& expr) {
  const glslx::Function& callee = program_.functions[expr.function()];
  if (callee.instruction) return call_instruction(expr, callee);

  struct CopyBack {
    Place from;
    Place to;
    TypeId type;
  };
  std::vector<CopyBack> results;
  SmallVector<Referent> referents;
  Words operands{0};
  for (uint32_t i = 0; i < callee.parameter_count; ++i) {
    const Variable& parameter = program_.variables[callee.parameter(i)];
    const ExprId argument = program_.operand(expr, i);
    if (!is_passed_by_pointer(types_, parameter)) {
      operands.push_back(value(argument).id);
    } else if (stays_in_place(types_, parameter)) {
      Place referent = place(argument);
      operands.push_back(pointer(referent));
      referents.push_back({referent.storage, referent.format});
    } else {
      CopyBack& result =
          results.emplace_back(CopyBack{temporary(parameter.type), place(argument), program_[argument].type});
      if (parameter.direction == Direction::InOut) store(result.from, load(result.to));
      operands.push_back(result.from.base);
    }
  }
  operands[0] = function_id(expr.function(), referents);
  builder_.set_location(expr.range.begin);
  const ResultId returned = builder_.emit(Op::FunctionCall, type(expr.type), operands);
  mark_precision(returned, expr.precision);
  for (CopyBack& result : results) store(result.to, convert(load(result.from), result.type));
  return returned;
}

}  // namespace glslx::spirv
