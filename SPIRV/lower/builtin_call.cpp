#include "SPIRV/lower/builtin_call.h"

#include "SPIRV/lower/memory_model.h"

namespace glslx::spirv {

Words BuiltinCall::values(Arguments arguments) {
  Words ids;
  for (const ExprId argument : arguments) ids.push_back(value(argument).id);
  return ids;
}

ResultId BuiltinCall::instruction(Op opcode, TypeId result, List<Word> operands) {
  if (result != kVoidType) return ops_.compute(opcode, result, operands);
  builder_.emit_void(opcode, operands);
  return 0;
}

bool BuiltinCall::check_scope(ExprId scope) {
  if (known_bits(scope) != word(Scope::Workgroup) || kWorkgroupScopeStages.has(program_.entry_point.stage)) return true;
  context_.diagnostics.report(Diag::WrongStage, program_[scope].range,
                              {"'gl_ScopeWorkgroup'", describe(kWorkgroupScopeStages)});
  return false;
}

void BuiltinCall::check_memory_scope(ExprId scope) {
  if (known_bits(scope) == word(Scope::ShaderCallKHR) && !kRayStages.has(program_.entry_point.stage)) {
    context_.diagnostics.report(Diag::WrongStage, program_[scope].range,
                                {"'gl_ScopeShaderCallEXT'", describe(kRayStages)});
  } else if (program_.entry_point.stage != Stage::TessellationControl) {
    check_scope(scope);
  } else if (known_bits(scope) == word(Scope::Workgroup) && !has_vulkan_memory_model(program_)) {
    // VUID-StandaloneSpirv-ExecutionModel-07320.
    context_.diagnostics.report(Diag::PatchScopeNeedsMemoryModel, program_[scope].range, {});
  }
}

ResultId BuiltinCall::atomic_operation(Op opcode, ResultId pointer, MemoryQualifiers memory, Arguments rest) {
  const bool compares = opcode == Op::AtomicCompareExchange;
  const size_t data_count = opcode == Op::AtomicLoad ? 0 : compares ? 2 : 1;
  Words data = values(rest.first(data_count));
  // GLSL gives the comparand first, and SPIR-V last.
  if (compares) std::swap(data[0], data[1]);

  const Arguments order = rest.subspan(data_count);
  if (!order.empty()) check_memory_scope(order[0]);
  const Word implied =
      has_vulkan_memory_model(program_) && memory.has(Memory::Volatile) ? MemorySemantics::Volatile : 0;
  Words operands{pointer, order.empty() ? builder_.uint_constant(word(device_scope(program_))) : value(order[0]).id};
  for (size_t i = 1; i <= (compares ? 2 : 1); ++i) {
    const uint64_t given = order.empty() ? 0 : known_bits(order[i]).value_or(0);
    operands.push_back(builder_.uint_constant(static_cast<Word>(given) | implied));
  }
  operands.append(data);
  return instruction(opcode, expr_.type, operands);
}

}  // namespace glslx::spirv
