#include "SPIRV/lower/uncalled.h"

#include <algorithm>

namespace glslx::spirv {
namespace {

/// Where the argument of a parameter that is not copied usually lies.
StorageClass usual_storage(const Types& types, const Variable& parameter) {
  const TypeId element = types.innermost(parameter.type);
  if (!types[element].is_handle() || types[element].contains.has(Contains::RayState)) return StorageClass::Function;
  const bool is_tile = types[element].kind == TypeKind::Opaque && types.opaque_of(element).dim == ImageDim::TileImage;
  return is_tile ? StorageClass::TileImageEXT : StorageClass::UniformConstant;
}

}  // namespace

void request_kept_functions(ModuleParts& parts) {
  const Program& program = parts.context.program;
  for (FunctionId id(0); id.index < program.functions.size(); ++id.index) {
    const glslx::Function& function = program.functions[id];
    if (!function.is_kept) continue;
    std::vector<PointerArgument> pointers;
    for (uint32_t index = 0; index < function.parameter_count; ++index) {
      const Variable& parameter = program.variables[function.parameter(index)];
      if (stays_in_place(program.types, parameter)) pointers.push_back({usual_storage(program.types, parameter)});
    }
    const ResultId made = parts.functions.request(id, pointers);
    if (program.modes.has(Mode::Library)) mark_linkage(parts, made, id, LinkageType::Export);
  }
}

void begin_library(ModuleParts& parts) {
  const Program& program = parts.context.program;
  parts.context.module.require(Capability::Linkage);
  for (const StmtId id : program.global_initializers) {
    const Expr value = program[program.stmts[id].expr];
    parts.globals.global(program.stmts[id].variable, value.is_constant()
                                                         ? parts.constants.of(value.constant())
                                                         : parts.constants.specialized(value.spec_expr()));
  }
}

void mark_linkage(ModuleParts& parts, ResultId id, FunctionId function, LinkageType type) {
  const Program& program = parts.context.program;
  Words operands;
  append_string(operands, program.names[program.functions[function].name]);
  operands.push_back(word(type));
  parts.context.builder.decorate(id, Decoration::LinkageAttributes, operands);
}

void remove_entry_point(Module& module) {
  module.section(Section::EntryPoints).clear();
  module.section(Section::ExecutionModes).clear();
}

void finish_library(Module& module) {
  // SPIR-V wants the declarations before the definitions.
  std::stable_partition(module.functions().begin(), module.functions().end(),
                        [](const Function& function) { return function.blocks.empty(); });
}

}  // namespace glslx::spirv
