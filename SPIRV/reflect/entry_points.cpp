#include "SPIRV/reflect/entry_points.h"

#include "SPIRV/module/inspect.h"

namespace glslx::spirv::reflection {
namespace {

std::optional<Stage> stage_of(ExecutionModel model) {
  switch (model) {
#define STAGE(enumerator, name, glslc_name, ending, macro, execution_model, ...) \
  case ExecutionModel::execution_model:                                          \
    return Stage::enumerator;
#include "glslang-ext/base/stages.def"
#undef STAGE
    case ExecutionModel::TaskNV: return Stage::Task;
    case ExecutionModel::MeshNV: return Stage::Mesh;
    default: return std::nullopt;
  }
}

}  // namespace

std::vector<EntryPoint> entry_points_of(const Module& module) {
  std::vector<EntryPoint> all;
  for (const InstId inst : module.section(Section::EntryPoints)) {
    if (module[inst].opcode != Op::EntryPoint) continue;
    const Operands words = module.operands(inst);
    EntryPoint& entry = all.emplace_back();
    entry.model = ExecutionModel{words[0]};
    entry.stage = stage_of(entry.model);
    entry.function = words[1];
    entry.name = read_string(words.subspan(2));
    const Operands variables = words.subspan(2 + entry.name.size() / sizeof(Word) + 1);
    entry.variables.assign(variables.begin(), variables.end());
    std::sort(entry.variables.begin(), entry.variables.end());
    entry.variables.erase(std::unique(entry.variables.begin(), entry.variables.end()), entry.variables.end());
  }
  return all;
}

uint32_t vulkan_flag_of(Stage stage) {
  switch (stage) {
    case Stage::Vertex: return 0x1;
    case Stage::TessellationControl: return 0x2;
    case Stage::TessellationEvaluation: return 0x4;
    case Stage::Geometry: return 0x8;
    case Stage::Fragment: return 0x10;
    case Stage::Compute: return 0x20;
    case Stage::Task: return 0x40;
    case Stage::Mesh: return 0x80;
    case Stage::RayGeneration: return 0x100;
    case Stage::AnyHit: return 0x200;
    case Stage::ClosestHit: return 0x400;
    case Stage::Miss: return 0x800;
    case Stage::Intersection: return 0x1000;
    case Stage::Callable: return 0x2000;
    case Stage::Count: break;
  }
  return 0;
}

std::vector<GlobalVariable> global_variables_of(const Module& module) {
  std::vector<GlobalVariable> all;
  for (const InstId id : module.section(Section::Globals)) {
    const Instruction& inst = module[id];
    const bool is_untyped = inst.opcode == Op::UntypedVariableKHR;
    if (!is_untyped && inst.opcode != Op::Variable) continue;
    const Operands words = module.operands(inst);
    all.push_back({inst.result, StorageClass{words[0]}, is_untyped ? words[1] : pointee_of(module, inst.type),
                   words[is_untyped ? 2 : 1] != 0});
  }
  return all;
}

}  // namespace glslx::spirv::reflection
