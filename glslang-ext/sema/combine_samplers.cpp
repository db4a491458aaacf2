#include "glslang-ext/sema/combine_samplers.h"

#include "glslang-ext/sema/struct_handles.h"

namespace glslx {
namespace {

bool holds_kind(const Types& types, TypeId type, OpaqueKind kind) {
  return types.is_opaque(types.innermost(type), kind);
}

bool is_separate(const Types& types, TypeId type) {
  return holds_kind(types, type, OpaqueKind::Texture) || holds_kind(types, type, OpaqueKind::Sampler);
}

TypeId combined_type(Types& types, TypeId type) {
  if (!holds_kind(types, type, OpaqueKind::Texture)) return type;
  OpaqueType texture = types.opaque_of(types.innermost(type));
  texture.kind = OpaqueKind::CombinedSampler;
  return with_innermost(types, type, types.opaque(texture));
}

void check_combinable(Sema& sema) {
  const Program& program = sema.program;
  for (const VariableId id : program.globals) {
    const Variable& variable = program.variables[id];
    if (is_heap(variable.storage) || (variable.is_in_heap() && is_separate(program.types, variable.type)))
      sema.report(Diag::CannotCombineSamplers, variable.range, {"a descriptor heap"});
  }
  for (const Function& function : program.functions) {
    if (!function.instruction) continue;
    bool has_separate = is_separate(program.types, function.result);
    for (uint32_t index = 0; index < function.parameter_count; ++index)
      has_separate |= is_separate(program.types, program.variables[function.parameter(index)].type);
    if (has_separate) sema.report(Diag::CannotCombineSamplers, function.range, {"a spirv_instruction"});
  }
}

}  // namespace

void combine_samplers(Sema& sema) {
  check_combinable(sema);
  Program& program = sema.program;
  Types& types = program.types;
  std::erase_if(program.globals,
                [&](VariableId id) { return holds_kind(types, program.variables[id].type, OpaqueKind::Sampler); });
  // A sampler that is a parameter or an argument becomes an unused bool, so that the others keep their positions.
  for (VariableId id(0); id.index < program.variables.size(); ++id.index) {
    Variable& variable = program.variables[id];
    if (!variable.type) continue;
    variable.type = combined_type(types, variable.type);
    if (holds_kind(types, variable.type, OpaqueKind::Sampler))
      variable = {.name = variable.name, .type = kBoolType, .range = variable.range, .storage = variable.storage};
  }
  for (ExprId id(0); id.index < program.exprs.size(); ++id.index) {
    Expr& expr = program.exprs[id];
    if (holds_kind(types, expr.type, OpaqueKind::Sampler)) {
      expr = {.kind = ExprKind::Constant,
              .type = kBoolType,
              .payload = program.constants.boolean(false).index,
              .range = expr.range};
    } else if (expr.operation == Operation::Construct && types.is_opaque(expr.type, OpaqueKind::CombinedSampler)) {
      // The constructor's type stays, since it says whether the texture is compared.
      Expr texture = program[program.operand(expr, 0)];
      texture.type = expr.type;
      texture.traits.add(expr.traits);
      expr = texture;
    } else {
      expr.type = combined_type(types, expr.type);
    }
  }
}

}  // namespace glslx
