#include "SPIRV/lower/lowering.h"

namespace glslx::spirv {
namespace {

bool is_passed_by_pointer(const Types& types, const Variable& parameter) {
  return parameter.direction != Direction::In || types[parameter.type].holds.has(Holds::Opaque);
}

}  // namespace

ResultId Lowering::function_id(FunctionId id) {
  ResultId& known = functions_[id];
  if (known == 0) {
    known = module_.new_id();
    reached_functions_.push_back(id);
  }
  return known;
}

ResultId Lowering::parameter_type(const Variable& parameter) {
  const ResultId value_type = variable_type(parameter.type, parameter.format);
  return is_passed_by_pointer(types_, parameter) ? builder_.pointer_type(storage_class(parameter), value_type)
                                                 : value_type;
}

void Lowering::bind_parameter(VariableId id, ResultId formal) {
  const Variable& parameter = program_.variables[id];
  if (is_passed_by_pointer(types_, parameter)) {
    variables_[id] = formal;
    return decorate_variable(formal, parameter);
  }
  if (parameter.name && !has_address(parameter)) name(formal, parameter.name);
  mark_precision(formal, parameter.precision);
  if (types_[types_.innermost(parameter.type)].is_reference()) {
    builder_.decorate(formal, parameter.memory.has(Memory::Restrict) ? Decoration::Restrict : Decoration::Aliased);
  }
  bind_local(id, formal);
}

void Lowering::define_function(FunctionId id) {
  const glslx::Function& function = program_.functions[id];
  const bool is_entry_point = id == program_.entry_point;
  Words parameter_types;
  for (uint32_t i = 0; i < function.parameter_count; ++i)
    parameter_types.push_back(parameter_type(program_.variables[function.parameter(i)]));

  const ResultId self = functions_[id];
  locate_statement(function.range);
  builder_.begin_function(self, type(function.result), parameter_types);
  if (options_.with_names) builder_.name(self, is_entry_point ? options_.entry_point : program_.names[function.name]);
  mark_precision(self, function.precision);
  constant_tables_.clear();

  flow_.begin_body();
  for (uint32_t i = 0; i < function.parameter_count; ++i)
    bind_parameter(function.parameter(i), builder_.add_parameter(parameter_types[i]));
  if (is_entry_point) statements(program_.global_initializers);
  statement(function.body);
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
  Words operands{function_id(expr.function())};
  for (uint32_t i = 0; i < callee.parameter_count; ++i) {
    const Variable& parameter = program_.variables[callee.parameter(i)];
    const ExprId argument = program_.operand(expr, i);
    if (!is_passed_by_pointer(types_, parameter)) {
      operands.push_back(value(argument).id);
    } else if (parameter.direction == Direction::In) {
      Place handle = place(argument);
      operands.push_back(pointer(handle));
    } else {
      CopyBack& result =
          results.emplace_back(CopyBack{temporary(parameter.type), place(argument), program_[argument].type});
      if (parameter.direction == Direction::InOut) store(result.from, load(result.to));
      operands.push_back(result.from.base);
    }
  }
  builder_.set_location(expr.range.begin);
  const ResultId returned = builder_.emit(Op::FunctionCall, type(expr.type), operands);
  mark_precision(returned, expr.precision);
  for (CopyBack& result : results) store(result.to, convert(load(result.from), result.type));
  return returned;
}

ResultId Lowering::call_instruction(const Expr& expr, const glslx::Function& callee) {
  const SpirvInstruction& given = *callee.instruction;
  for (const NameId extension : given.extensions) module_.require_extension(program_.names[extension]);
  for (const uint32_t capability : given.capabilities) module_.require(Capability{capability});

  Words operands;
  for (uint32_t i = 0; i < callee.parameter_count; ++i) {
    const Variable& parameter = program_.variables[callee.parameter(i)];
    const ExprId argument = program_.operand(expr, i);
    if (parameter.is_literal) {
      operands.append(literal_words(program_.constants[program_[argument].constant()]));
    } else if (parameter.is_by_reference || parameter.direction != Direction::In) {
      Place referenced = place(argument);
      operands.push_back(pointer(referenced));
    } else if (program_[argument].is_place()) {
      Place handle = place(argument);
      operands.push_back(load(handle).id);
    } else {
      operands.push_back(value(argument).id);
    }
  }
  builder_.set_location(expr.range.begin);
  if (!given.set) return instruction(static_cast<Op>(given.id), expr.type, operands);
  const ResultId set = builder_.import(program_.names[given.set]);
  return builder_.extended(set, given.id, type(expr.type), operands);
}

}  // namespace glslx::spirv
