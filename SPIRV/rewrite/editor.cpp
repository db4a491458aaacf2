#include "SPIRV/rewrite/editor.h"

#include <algorithm>

#include "SPIRV/module/globals.h"
#include "SPIRV/module/inspect.h"
#include "SPIRV/module/scalar_operation.h"
#include "SPIRV/passes/fold_rules.h"

namespace glslx::spirv {

Editor::Editor(Module& module, Findings& findings) : builder_(module), attachments_(module), findings_(findings) {
  builder_.adopt_globals();
}

bool Editor::expect_integer(ResultId type) {
  if (module().opcode_of(type) == Op::TypeInt) return true;
  refuse(module().definition(type), {"a value of this type stands where an integer scalar belongs"});
  return false;
}

void Editor::rewrite_blocks(const std::function<void(InstId)>& visit) {
  for (size_t index = 0; index < module().functions().size(); ++index) {
    builder_.select_function(index);
    for (Block& block : builder_.function().blocks) {
      for (const InstId inst : block.instructions) {
        builder_.set_location(module()[inst].loc);
        visit(inst);
        builder_.place(inst);
      }
      builder_.close_open_block(block);
    }
  }
  builder_.set_location({});
}

Words Editor::call_operands(ResultId result_type, std::string_view name, List<Word> key, List<ResultId> arguments,
                            Body body) {
  Words parameter_types;
  for (const ResultId argument : arguments) parameter_types.push_back(module().type_of(argument));
  std::vector<Word> whole_key{result_type, parameter_types.size()};
  whole_key.insert(whole_key.end(), parameter_types.begin(), parameter_types.end());
  whole_key.insert(whole_key.end(), key.begin(), key.end());
  ResultId& id = helper_ids_[{std::string(name), std::move(whole_key)}];
  if (id == 0) {
    id = module().new_id();
    if (!module().section(Section::Names).empty()) builder_.name(id, name);
    undefined_helpers_.push_back({id, result_type, parameter_types, std::move(body)});
  }
  Words operands{id};
  operands.append(arguments);
  return operands;
}

void Editor::rewrite_as_call(InstId inst, std::string_view name, List<Word> key, List<ResultId> arguments, Body body) {
  // Even the call of a void function has a result.
  if (module()[inst].result == 0) module().give_result(inst, builder_.void_type());
  module().rewrite(inst, Op::FunctionCall, call_operands(module()[inst].type, name, key, arguments, std::move(body)));
}

void Editor::define_helpers() {
  while (!undefined_helpers_.empty()) {
    for (const Helper& helper : std::exchange(undefined_helpers_, {})) define(helper);
  }
}

void Editor::define(const Helper& helper) {
  builder_.begin_function(helper.id, helper.result_type, helper.parameter_types);
  Words parameters;
  for (const ResultId type : helper.parameter_types) {
    parameters.push_back(builder_.add_parameter(type));
    if (pointee_of(module(), type) != 0 && storage_of(module(), type) == StorageClass::PhysicalStorageBuffer) {
      builder_.decorate(parameters.back(), Decoration::Aliased);
    }
  }
  unrolling_ = Unrolling::Always;
  flow_.begin_body();
  flow_.return_from_function(helper.body(parameters));
}

void Editor::loop(ResultId count, Unrolling unrolling, const std::function<void(ResultId)>& body) {
  if (const std::optional<uint64_t> known = integer_constant(module(), count); known && *known <= 1) {
    if (*known == 1) body(number(0));
    return;
  }
  const ResultId counter = spill(number(0));
  flow_.begin_loop({word(unrolling)});
  const ResultId index = load(counter);
  flow_.leave_loop_unless(compute(Op::ULessThan, index, count));
  body(index);
  flow_.begin_continuing();
  store(counter, add(index, number(1)));
  flow_.end_loop(0);
}

void Editor::when(ResultId condition, const std::function<void()>& then, const std::function<void()>& otherwise) {
  if (const std::optional<uint64_t> known = integer_constant(module(), condition)) {
    if (*known != 0) return then();
    if (otherwise) otherwise();
    return;
  }
  flow_.begin_if(condition, 0, static_cast<bool>(otherwise));
  then();
  if (otherwise) {
    flow_.begin_else();
    otherwise();
  }
  flow_.end_selection();
}

ResultId Editor::emit_or_specialize(Op opcode, ResultId type, List<ResultId> operands) {
  const bool is_static = std::ranges::all_of(operands, [&](ResultId id) { return builder_.is_constant(id); });
  return is_static ? builder_.specialize(opcode, type, operands) : builder_.emit(opcode, type, operands);
}

ResultId Editor::as_uint(ResultId integer) {
  const ResultId type = module().type_of(integer);
  if (!expect_integer(type)) return number(1);
  if (const std::optional<uint64_t> known = integer_constant(module(), integer))
    return number(static_cast<Word>(*known));
  const ResultId wanted = uint_type();
  if (type == wanted) return integer;
  const Word width = width_of(module(), type);
  if (width == 32) return emit_or_specialize(Op::IAdd, wanted, {integer, number(0)});
  // Before SPIR-V 1.4, a shader cannot specialize OpUConvert.
  const ResultId extended = emit_or_specialize(Op::SConvert, uint_type(), {integer});
  return width > 32 ? extended : compute(Op::BitwiseAnd, extended, number((1U << width) - 1));
}

ResultId Editor::select(ResultId condition, ResultId a, ResultId b) {
  if (const std::optional<uint64_t> known = integer_constant(module(), condition)) return *known != 0 ? a : b;
  return a == b ? a : emit_or_specialize(Op::Select, module().type_of(a), {condition, a, b});
}

ResultId Editor::compute(Op opcode, ResultId a, ResultId b) {
  const bool gives_bool = is_in_core_class(opcode, OpcodeClass::RelationalAndLogical);
  const std::optional<uint64_t> x = integer_constant(module(), a);
  const std::optional<uint64_t> y = integer_constant(module(), b);
  if (x && y) {
    const auto value = static_cast<Word>(scalar_operation(opcode, {*x, *y}, 32).value_or(0));
    return gives_bool ? builder_.bool_constant(value != 0) : number(value);
  }
  const Shortcut shortcut = x || y ? shortcut_for(opcode, x ? *x : *y, y.has_value()) : Shortcut::None;
  if (shortcut != Shortcut::None) return (shortcut == Shortcut::Constant) == y.has_value() ? b : a;
  if (opcode == Op::UMod && y == 1U) return number(0);
  return emit_or_specialize(opcode, gives_bool ? builder_.bool_type() : uint_type(), {a, b});
}

ResultId Editor::load(ResultId pointer) {
  return builder_.emit(Op::Load, pointee_of(module(), module().type_of(pointer)), {pointer});
}

ResultId Editor::spill(ResultId value) {
  const ResultId variable = builder_.add_local(module().type_of(value));
  store(variable, value);
  return variable;
}

ResultId Editor::element(ResultId variable, ResultId part_type, ResultId index) {
  return builder_.emit(Op::AccessChain, builder_.pointer_type(StorageClass::Function, part_type), {variable, index});
}

ResultId Editor::stepping_pointer_type(ResultId pointee, Word stride) {
  ResultId& type = stepping_pointer_types_[{pointee, stride}];
  if (type == 0) {
    type = builder_.add_global(Op::TypePointer, 0, {word(StorageClass::PhysicalStorageBuffer), pointee});
    builder_.decorate(type, Decoration::ArrayStride, {stride});
  }
  return type;
}

bool Editor::has_stage(std::initializer_list<ExecutionModel> models) {
  return std::ranges::any_of(module().section(Section::EntryPoints), [&](InstId entry) {
    return std::ranges::count(models, ExecutionModel{module().operands(entry)[0]}) != 0;
  });
}

ResultId Editor::load_builtin(BuiltIn which) {
  ResultId& variable = builtins_[which];
  if (variable == 0) {
    for (const InstId inst : module().section(Section::Globals)) {
      if (attachments_.find(module()[inst].result, Decoration::BuiltIn) == word(which))
        variable = module()[inst].result;
    }
    if (variable == 0) {
      const ResultId pointer = builder_.pointer_type(StorageClass::Input, uint_type());
      variable = builder_.add_global(Op::Variable, pointer, {word(StorageClass::Input)});
      builder_.decorate(variable, Decoration::BuiltIn, {word(which)});
      // Vulkan asks for it on each integer input of a fragment shader.
      if (has_stage({ExecutionModel::Fragment})) builder_.decorate(variable, Decoration::Flat);
    }
    add_to_interfaces(module(), {variable});
  }
  // These stages may go on in another subgroup after a shader call, so Vulkan wants such built-ins to be volatile.
  using enum ExecutionModel;
  if (has_stage({RayGenerationKHR, IntersectionKHR, ClosestHitKHR, MissKHR, CallableKHR})) {
    if (module().has(Capability::VulkanMemoryModel)) {
      const ResultId type = pointee_of(module(), module().type_of(variable));
      return as_uint(builder_.emit(Op::Load, type, {variable, word(MemoryAccess::Volatile)}));
    }
    attachments_.decorate(module(), variable, Decoration::Volatile);
  }
  return as_uint(load(variable));
}

}  // namespace glslx::spirv
