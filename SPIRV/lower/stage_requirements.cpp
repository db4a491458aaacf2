#include "SPIRV/lower/stage_requirements.h"

#include <algorithm>

#include "SPIRV/lower/slot.h"
#include "glslang-ext/tree/interface.h"

namespace glslx::spirv {
namespace {

bool has_input(const Program& program, SlotFlag flag) {
  return std::ranges::any_of(program.variables,
                             [&](const Variable& variable) { return has_slot_flag(program.types, variable, flag); });
}

bool has_builtin(const Program& program, BuiltIn one, BuiltIn other) {
  return std::ranges::any_of(program.variables, [&](const Variable& variable) {
    return variable.builtin && (builtin_of(variable.builtin) == one || builtin_of(variable.builtin) == other);
  });
}

}  // namespace

void declare_fragment_requirements(const Program& program, Module& module) {
  const MeshDialect dialect = program.entry_point.mesh_dialect;
  if (dialect != MeshDialect::None && has_input(program, SlotFlag::PerPrimitive))
    module.require(dialect == MeshDialect::Nv ? Capability::MeshShadingNV : Capability::MeshShadingEXT);

  if (program.line_asking_for(Extension::NV_fragment_shader_barycentric) &&
      !program.line_asking_for(Extension::EXT_fragment_shader_barycentric) &&
      (has_input(program, SlotFlag::PerVertex) ||
       has_builtin(program, BuiltIn::BaryCoordKHR, BuiltIn::BaryCoordNoPerspKHR)))
    module.require_extension("SPV_NV_fragment_shader_barycentric");

  if (program.line_asking_for(Extension::NV_shading_rate_image) &&
      !program.line_asking_for(Extension::EXT_fragment_invocation_density) &&
      has_builtin(program, BuiltIn::FragSizeEXT, BuiltIn::FragInvocationCountEXT))
    module.require_extension("SPV_NV_shading_rate");
}

}  // namespace glslx::spirv
