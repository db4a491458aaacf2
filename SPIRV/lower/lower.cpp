#include <algorithm>

#include "SPIRV/lower/lowering.h"
#include "SPIRV/lower/source_info.h"
#include "glslang-ext/base/limits.h"

namespace glslx::spirv {
namespace {

/// Empty if the module is within every limit.
std::string_view exceeded_limit(const Module& module, Word most_ids, size_t control_flow_depth) {
  const auto is_variable = [&](InstId inst) { return module[inst].opcode == Op::Variable; };
  const auto has_too_many_locals = [](const Function& each) { return each.variables.size() > limits::kLocalVariables; };
  if (std::ranges::count_if(module.section(Section::Globals), is_variable) > limits::kGlobalVariables)
    return "the number of global variables";
  if (module.has_overlong_instruction()) return "the number of operands in one instruction";
  if (control_flow_depth > limits::kControlFlowDepth) return "the nesting of branches, in which each 'else if' counts";
  if (std::ranges::any_of(module.functions(), has_too_many_locals)) return "the number of local variables";
  return module.id_bound() > most_ids ? "the number of values" : "";
}

bool report_limit(std::string_view limit, const Program& program, Diagnostics& diagnostics) {
  if (!limit.empty()) diagnostics.report(Diag::SpirvLimit, program.functions[program.entry_point].range, {limit});
  return limit.empty();
}

}  // namespace

Lowering::Lowering(const Program& program, const LowerOptions& options, const SourceMap& sources,
                   Diagnostics& diagnostics)
    : program_(program),
      types_(program.types),
      target_(program.target),
      options_(options),
      sources_(sources),
      diagnostics_(diagnostics),
      has_memory_model_(program.modes.has(Mode::VulkanMemoryModel)),
      module_(program.target.version_word()) {}

bool Lowering::is_too_large() const { return module_.id_bound() > limits::kValues; }

bool Lowering::check_limits(Word most_ids) {
  return report_limit(exceeded_limit(module_, most_ids, flow_.greatest_depth()), program_, diagnostics_);
}

void Lowering::name(ResultId target, NameId text) {
  if (options_.with_names) builder_.name(target, text ? program_.names[text] : "");
}

void Lowering::locate_statement(SourceRange range) {
  builder_.set_location(range.begin);
  // An OpLine needs the name of its file, and `#line` can name one that was never read.
  if (options_.with_lines && range.begin) builder_.string(sources_.position(range.begin).name);
}

std::optional<Module> Lowering::run() {
  module_.require(Capability::Shader);
  if (has_memory_model_) module_.require(Capability::VulkanMemoryModel);
  if (program_.modes.has(Mode::VariablePointers)) module_.require(Capability::VariablePointers);
  if (program_.modes.has(Mode::MatrixMaintenance)) module_.require_extension("SPV_EXT_cooperative_matrix_maintenance1");
  if (options_.with_names) describe_source(builder_, program_.version, options_.with_lines ? &sources_ : nullptr);
  if (options_.for_debugger) {
    debugger_.emplace(builder_, program_, layouts_, sources_, options_.with_debugger_text,
                      [this](Extent given) { return unsigned_extent(given); });
  }

  const ResultId entry = function_id(program_.entry_point);
  // The constants of the workgroup size must precede any matrix type of workgroup scope.
  declare_workgroup_size(entry);
  declare_interface();
  // Defining a function may reach further ones, so the list grows under this loop.
  for (size_t next = 0; next != reached_functions_.size() && !is_too_large();) {
    define_function(Instance(reached_functions_[next++]));
  }
  if (!check_limits(limits::kValues)) return {};
  declare_module_intrinsics(entry);
  declare_entry_point(entry);

  if (debugger_) debugger_->mark_instructions();
  if (!check_limits(limits::kIdBound) || diagnostics_.has_errors()) return {};
  return std::move(module_);
}

std::optional<Module> lower(const Program& program, const LowerOptions& options, const SourceMap& sources,
                            Diagnostics& diagnostics) {
  return Lowering(program, options, sources, diagnostics).run();
}

bool check_module_limits(const Module& module, const Program& program, Diagnostics& diagnostics) {
  return report_limit(exceeded_limit(module, limits::kIdBound, 0), program, diagnostics);
}

}  // namespace glslx::spirv
