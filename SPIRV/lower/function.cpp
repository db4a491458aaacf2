#include "SPIRV/lower/function.h"

#include "SPIRV/lower/memory_model.h"

namespace glslx::spirv {
namespace {

Word control_of(Inlining inlining) {
  if (inlining == Inlining::Unspecified) return 0;
  return inlining == Inlining::Always ? FunctionControl::Inline : FunctionControl::DontInline;
}

bool is_passed_by_pointer(const Types& types, const Variable& parameter) {
  return parameter.direction != Direction::In || stays_in_place(types, parameter);
}

}  // namespace

FunctionLowering::FunctionLowering(ModuleParts& parts, const FunctionInstance& instance)
    : LoweringPart(parts.context),
      parts_(parts),
      type_ids_(parts.type_ids),
      instance_(instance),
      function_(program_.functions[instance.function]),
      ops_(context_, type_ids_, parts.constants),
      flow_(builder_),
      memory_(context_, type_ids_, parts.constants, flow_) {}

ResultId FunctionLowering::parameter_type(VariableId id) {
  const Variable& parameter = program_.variables[id];
  if (const PointerArgument* pointer = local(id).pointer)
    return builder_.pointer_type(pointer->storage, type_ids_.with_format(parameter.type, pointer->format));
  const ResultId value_type = type_ids_.of(parameter.type);
  return parameter.direction == Direction::In ? value_type : builder_.pointer_type(StorageClass::Function, value_type);
}

void FunctionLowering::bind_parameter(VariableId id, ResultId formal) {
  const Variable& parameter = program_.variables[id];
  if (is_passed_by_pointer(types_, parameter)) {
    local(id).id = formal;
    if (parts_.debugger) parts_.debugger->declare_local(id, formal);
    if (types_[parameter.type].contains.has(Contains::Opaque)) {
      for (const Decoration decoration : memory_decorations(program_, parameter.type, parameter.memory))
        builder_.decorate(formal, decoration);
    }
    return parts_.globals.decorate_variable(formal, parameter);
  }
  if (parameter.name && !has_address(parameter)) name(formal, parameter.name);
  mark_precision(formal, parameter.precision);
  if (types_[types_.innermost(parameter.type)].is_reference()) {
    builder_.decorate(formal, parameter.memory.has(Memory::Restrict) ? Decoration::Restrict : Decoration::Aliased);
  }
  bind_local(id, formal);
}

void FunctionLowering::define() {
  const FunctionId id = instance_.function;
  const bool is_entry_point = id == program_.entry_point.function;
  Words parameter_types;
  auto pointer = instance_.pointers.begin();
  for (uint32_t i = 0; i < function_.parameter_count; ++i) {
    const VariableId parameter = function_.parameter(i);
    if (stays_in_place(types_, program_.variables[parameter])) local(parameter).pointer = &*pointer++;
    if (is_in_parts(parameter)) {
      for (const ResultId part : local(parameter).pointer->parts) {
        if (!is_fixed_part(part)) parameter_types.push_back(part);
      }
    } else {
      parameter_types.push_back(parameter_type(parameter));
    }
  }

  const ResultId self = instance_.id;
  locate_statement(function_.range);
  builder_.begin_function(self, type_ids_.of(function_.result), parameter_types, control_of(function_.inlining));
  if (context_.options.with_names)
    builder_.name(self, is_entry_point ? context_.options.entry_point : program_.names[function_.name]);
  mark_precision(self, function_.precision);
  parts_.intrinsics.decorate(self, program_.intrinsic_lists[function_.decorations]);

  if (!function_.body) {
    // A library imports it.
    for (const ResultId type : parameter_types) builder_.add_parameter(type);
    return;
  }
  flow_.begin_body();
  if (parts_.debugger) parts_.debugger->begin_function(id, self);
  for (uint32_t i = 0; i < function_.parameter_count; ++i) {
    const VariableId parameter = function_.parameter(i);
    if (is_in_parts(parameter)) {
      bind_parts(parameter);
    } else {
      bind_parameter(parameter, builder_.add_parameter(parameter_types[builder_.function().parameters.size()]));
    }
  }
  if (is_entry_point) statements(program_.global_initializers);
  statements(program_.children(program_.stmts[function_.body]));
  if (!flow_.is_reachable()) return;
  // Running off the end is legal, and only the value is undefined.
  builder_.set_location({program_.stmts[function_.body].range.end.offset - 1});
  leave_function(function_.result == kVoidType ? 0 : builder_.emit(Op::Undef, type_ids_.of(function_.result), {}));
}

void FunctionLowering::leave_function(ResultId result) {
  const bool passes_vertex_on =
      instance_.function == program_.entry_point.function && program_.entry_point.stage != Stage::Geometry;
  if (passes_vertex_on && inverts_position()) invert_position();
  flow_.return_from_function(result);
}

struct FunctionLowering::CallArguments {
  struct CopyBack {
    Place from;
    Place to;
    TypeId type;
  };
  std::vector<CopyBack> results;
  std::vector<PointerArgument> pointers;
  Words operands{0};
};

/// Arguments are evaluated once, from left to right. `out` and `inout` ones are copied back after the call.
ResultId FunctionLowering::call(const Expr& expr) {
  const glslx::Function& callee = program_.functions[expr.function()];
  if (callee.instruction) return call_instruction(expr, callee);

  CallArguments arguments;
  for (uint32_t i = 0; i < callee.parameter_count; ++i) {
    const Variable& parameter = program_.variables[callee.parameter(i)];
    const ExprId argument = program_.operand(expr, i);
    if (!is_passed_by_pointer(types_, parameter)) {
      arguments.operands.push_back(value(argument).id);
    } else if (types_[parameter.type].contains.has(Contains::Opaque)) {
      arguments.pointers.push_back(pass_handle(argument, arguments.operands));
    } else {
      Place target = place(argument);
      pass_place(parameter, target, program_[argument].type, arguments);
    }
  }
  return finish_call(expr, arguments);
}

void FunctionLowering::pass_place(const Variable& parameter, Place& target, TypeId type, CallArguments& arguments) {
  const bool stays = stays_in_place(types_, parameter);
  if (!stays || !can_pass_pointer(target)) {
    auto& result =
        arguments.results.emplace_back(CallArguments::CopyBack{memory_.temporary(parameter.type), target, type});
    if (stays || parameter.direction == Direction::InOut) memory_.store(result.from, memory_.load(result.to));
    target = result.from;
  }
  arguments.operands.push_back(memory_.pointer(target));
  if (stays) arguments.pointers.push_back({target.storage, target.format});
}

ResultId FunctionLowering::finish_call(const Expr& expr, CallArguments& arguments) {
  arguments.operands[0] = parts_.functions.request(expr.function(), arguments.pointers);
  builder_.set_range(expr.range);
  const ResultId returned = builder_.emit(Op::FunctionCall, type_ids_.of(expr.type), arguments.operands);
  mark_precision(returned, expr.precision);
  for (auto& result : arguments.results) memory_.store(result.to, ops_.convert(memory_.load(result.from), result.type));
  return returned;
}

ResultId FunctionLowering::call_instruction(const Expr& expr, const glslx::Function& callee) {
  const Intrinsic& given = parts_.intrinsics.require(callee.instruction);
  Words operands;
  for (uint32_t i = 0; i < callee.parameter_count; ++i) {
    const Variable& parameter = program_.variables[callee.parameter(i)];
    const ExprId argument = program_.operand(expr, i);
    if (parameter.is_literal) {
      operands.append(literal_words(program_.constants[program_[argument].constant()]));
    } else if (program_[argument].is_place()) {
      Place target = place(argument);
      const bool takes_pointer = parameter.is_by_reference || parameter.direction != Direction::In ||
                                 types_[parameter.type].contains.has(Contains::RayState);
      operands.push_back(takes_pointer ? memory_.pointer(target) : memory_.load(target).id);
    } else {
      operands.push_back(value(argument).id);
    }
  }
  builder_.set_range(expr.range);
  if (!given.set && expr.type == kVoidType) {
    builder_.emit_void(static_cast<Op>(given.number), operands);
    return 0;
  }
  const ResultId type = type_ids_.of(expr.type);
  const ResultId result =
      given.set ? builder_.extended(builder_.import(program_.names[given.set]), given.number, type, operands)
                : builder_.emit(static_cast<Op>(given.number), type, operands);
  parts_.intrinsics.decorate(result, program_.intrinsic_lists[callee.decorations]);
  return result;
}

}  // namespace glslx::spirv
