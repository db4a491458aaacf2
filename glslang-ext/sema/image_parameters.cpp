#include "glslang-ext/sema/image_parameters.h"

#include <map>
#include <vector>

namespace glslx {

void strengthen_image_arguments(Program& program) {
  constexpr MemoryQualifiers kDecorated = kCoherence | Memory::Volatile;
  std::vector<VariableId> pending;
  for (const Function& function : program.functions) {
    for (uint32_t i = 0; function.is_reached && i < function.parameter_count; ++i) {
      const Variable& parameter = program.variables[function.parameter(i)];
      if (parameter.memory.has_any(kDecorated) && program.types[parameter.type].contains.has(Contains::Opaque))
        pending.push_back(function.parameter(i));
    }
  }
  if (pending.empty()) return;

  std::multimap<uint32_t, VariableId> arguments;
  for (const Expr& expr : program.exprs) {
    if (expr.kind != ExprKind::Call) continue;
    for (uint32_t i = 0; i < expr.operands.count; ++i) {
      const ExprId argument = program.operand(expr, i);
      if (program[argument].is_place() && program.types[program[argument].type].contains.has(Contains::Opaque))
        arguments.emplace(program.functions[expr.function()].parameter(i).index, program.locate(argument).root);
    }
  }
  while (!pending.empty()) {
    const VariableId parameter = pending.back();
    pending.pop_back();
    const MemoryQualifiers wanted = program.variables[parameter].memory & kDecorated;
    for (auto [entry, end] = arguments.equal_range(parameter.index); entry != end; ++entry) {
      MemoryQualifiers& memory = program.variables[entry->second].memory;
      if ((wanted - memory).empty()) continue;
      memory.add(wanted);
      pending.push_back(entry->second);
    }
  }
}

}  // namespace glslx
