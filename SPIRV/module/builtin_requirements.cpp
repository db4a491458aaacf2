#include "SPIRV/module/builtin_requirements.h"

#include <algorithm>
#include <optional>

#include "SPIRV/module/inspect.h"

namespace glslx::spirv {
namespace {

/// The capability that a member of a mesh's block needs once it is used. The grammar would settle for that of meshes.
std::optional<Capability> vendor_capability(BuiltIn builtin) {
  if (builtin == BuiltIn::ViewportMaskNV) return Capability::ShaderViewportMaskNV;
  if (builtin == BuiltIn::PositionPerViewNV || builtin == BuiltIn::ViewportMaskPerViewNV)
    return Capability::PerViewAttributesNV;
  return std::nullopt;
}

}  // namespace

bool BuiltinRequirements::visit_decoration(const Instruction& inst) {
  const Operands words = module_.operands(inst);
  const bool is_member = inst.opcode == Op::MemberDecorate;
  if (Decoration{words[is_member ? 2 : 1]} != Decoration::BuiltIn) return false;
  const BuiltIn builtin{words[is_member ? 3 : 2]};
  if (is_member &&
      (builtin == BuiltIn::PointSize || builtin == BuiltIn::ClipDistance || builtin == BuiltIn::CullDistance ||
       (vendor_capability(builtin) && required_.has(Capability::MeshShadingNV)))) {
    unused_.push_back({words[0], words[1], builtin});
  } else {
    require(builtin);
  }
  return true;
}

bool BuiltinRequirements::visit_access_chain(const Instruction& chain) {
  if (unused_.empty()) return false;
  const Operands words = module_.operands(chain);
  ResultId block = pointee_of(module_, module_.type_of(words[0]));
  const bool is_per_vertex = is_array_type(module_.opcode_of(block));
  if (is_per_vertex) block = module_.operands_of(block)[0];
  const std::optional<uint64_t> index = integer_constant(module_, words[is_per_vertex ? 2 : 1]);
  const auto member = std::ranges::find_if(
      unused_, [&](const BlockMember& each) { return each.block == block && each.index == index; });
  if (member != unused_.end()) {
    require(member->builtin);
    unused_.erase(member);
  }
  return true;
}

void BuiltinRequirements::require(BuiltIn builtin) {
  if (const std::optional<Capability> capability = vendor_capability(builtin)) return required_.add(*capability);
  if (builtin != BuiltIn::Layer && builtin != BuiltIn::ViewportIndex && builtin != BuiltIn::PointSize)
    return required_.add(OperandKind::BuiltIn, word(builtin));
  for (const InstId entry : module_.section(Section::EntryPoints))
    require_for_stage(builtin, ExecutionModel{module_.operands(entry)[0]});
}

void BuiltinRequirements::require_for_stage(BuiltIn builtin, ExecutionModel model) {
  using enum Capability;
  const bool tessellates =
      model == ExecutionModel::TessellationControl || model == ExecutionModel::TessellationEvaluation;
  const bool is_layer = builtin == BuiltIn::Layer;
  if (builtin == BuiltIn::PointSize) {
    if (tessellates) required_.add(TessellationPointSize);
    if (model == ExecutionModel::Geometry) required_.add(GeometryPointSize);
  } else if (model == ExecutionModel::Geometry || model == ExecutionModel::Fragment) {
    required_.add(is_layer ? Geometry : MultiViewport);
  } else if ((tessellates || model == ExecutionModel::Vertex) && !module_.has(ShaderViewportIndexLayerEXT)) {
    const Capability core = is_layer ? ShaderLayer : ShaderViewportIndex;
    required_.add(needs_of(core).is_core_in(module_.version_word()) ? core : ShaderViewportIndexLayerEXT);
  }
}

}  // namespace glslx::spirv
