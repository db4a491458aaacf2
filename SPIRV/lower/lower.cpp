#include "SPIRV/lower/lower.h"

#include <algorithm>
#include <utility>

#include "SPIRV/lower/function.h"
#include "SPIRV/lower/image_processing.h"
#include "SPIRV/lower/memory_model.h"
#include "SPIRV/lower/module_parts.h"
#include "SPIRV/lower/source_info.h"
#include "SPIRV/lower/stage_requirements.h"
#include "SPIRV/lower/uncalled.h"
#include "SPIRV/passes/passes.h"
#include "glslang-ext/base/limits.h"

namespace glslx::spirv {
namespace {

/// Empty if the module is within every limit.
std::string_view exceeded_limit(const Module& module, Word most_ids, size_t control_flow_depth) {
  const auto is_variable = [&](InstId inst) { return module[inst].opcode == Op::Variable; };
  const auto has_too_many_locals = [](const Function& each) { return each.variables.size() > limits::kLocalVariables; };
  if (std::cmp_greater(std::ranges::count_if(module.section(Section::Globals), is_variable), limits::kGlobalVariables))
    return "the number of global variables";
  if (module.has_overlong_instruction()) return "the number of operands in one instruction";
  if (control_flow_depth > limits::kControlFlowDepth) return "the nesting of branches, in which each 'else if' counts";
  if (std::ranges::any_of(module.functions(), has_too_many_locals)) return "the number of local variables";
  return module.id_bound() > most_ids ? "the number of values" : "";
}

bool report_limit(std::string_view limit, const Program& program, Diagnostics& diagnostics) {
  if (!limit.empty())
    diagnostics.report(Diag::SpirvLimit, program.functions[program.entry_point.function].range, {limit});
  return limit.empty();
}

void declare_chosen_requirements(const Program& program, Module& module) {
  if (Stages{Stage::Vertex, Stage::Fragment, Stage::Compute}.has(program.entry_point.stage))
    module.require(Capability::Shader);
  if (program.entry_point.stage == Stage::Fragment) declare_fragment_requirements(program, module);
  if (has_vulkan_memory_model(program)) module.require(Capability::VulkanMemoryModel);
  if (program.modes.has(Mode::VariablePointers)) module.require(Capability::VariablePointers);
  if (kRayStages.has(program.entry_point.stage))
    module.require(program.modes.has(Mode::RayTracingNv) ? Capability::RayTracingNV : Capability::RayTracingKHR);
  if (program.modes.has(Mode::OpacityMicromap)) module.require(Capability::RayTracingOpacityMicromapEXT);
  if (program.modes.has(Mode::PrimitiveCulling)) module.require(Capability::RayTraversalPrimitiveCullingKHR);
  if (program.modes.has(Mode::DerivativesNv)) module.require_extension("SPV_NV_compute_shader_derivatives");
  if (program.modes.has(Mode::MatrixMaintenance)) module.require_extension("SPV_EXT_cooperative_matrix_maintenance1");
}

/// Defines what is queued, and all that it calls. Gives the greatest nesting of branches.
size_t define_functions(ModuleParts& parts) {
  size_t depth = 0;
  while (const std::optional<FunctionInstance> instance = parts.functions.take()) {
    if (parts.context.module.id_bound() > limits::kValues) break;
    FunctionLowering function(parts, *instance);
    function.define();
    if (!parts.context.program.functions[instance->function].body)
      mark_linkage(parts, instance->id, instance->function, LinkageType::Import);
    depth = std::max(depth, function.control_flow_depth());
  }
  return depth;
}

}  // namespace

std::optional<Module> lower(const Program& program, const LowerOptions& options, const SourceMap& sources,
                            Diagnostics& diagnostics) {
  LoweringContext context{program, options, sources, diagnostics};
  ModuleParts parts{context};
  Module& module = context.module;

  declare_chosen_requirements(program, module);
  if (options.with_names) describe_source(context.builder, program.version, options.with_lines ? &sources : nullptr);
  if (options.for_debugger) {
    parts.debugger.emplace(context.builder, program, context.layouts, sources, options.with_debugger_text,
                           [&parts](Extent given) { return parts.constants.unsigned_extent(given); });
  }
  const ResultId entry = parts.functions.request(program.entry_point.function);
  const bool is_library = program.modes.has(Mode::Library);
  // The constants of the workgroup size must precede any matrix type of workgroup scope.
  if (!is_library) parts.globals.declare_workgroup_size(entry);
  if (is_library) begin_library(parts);
  parts.globals.declare_host_visible();
  request_kept_functions(parts);
  const size_t depth = define_functions(parts);
  if (!report_limit(exceeded_limit(module, limits::kValues, depth), program, diagnostics)) return std::nullopt;

  if (program.modes.has(Mode::ImageProcessing)) mark_processed_images(module, context.builder);
  parts.intrinsics.declare_for_module(entry);
  parts.globals.declare_entry_point(entry);
  if (is_library) finish_library(module);
  // A variable that only names its initializer has become a constant.
  if (program.entry_point.stage == Stage::Mesh) limit_mesh_counts(module);
  if (parts.debugger) parts.debugger->mark_instructions();
  if (!check_module_limits(module, program, diagnostics) || diagnostics.has_errors()) return std::nullopt;
  return std::move(module);
}

bool check_module_limits(const Module& module, const Program& program, Diagnostics& diagnostics) {
  return report_limit(exceeded_limit(module, limits::kIdBound, 0), program, diagnostics);
}

}  // namespace glslx::spirv
