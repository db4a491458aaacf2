#include <algorithm>

#include "SPIRV/lower/lowering.h"
#include "SPIRV/module/requirements.h"
#include "glslang-ext/base/limits.h"

namespace glslx::spirv {

Lowering::Lowering(Program& program, const LowerOptions& options, const SourceMap& sources, Diagnostics& diagnostics)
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
  std::string_view limit;
  const auto is_variable = [&](InstId inst) { return module_[inst].opcode == Op::Variable; };
  const auto has_too_many_locals = [](const Function& each) { return each.variables.size() > limits::kLocalVariables; };
  if (module_.id_bound() > most_ids) limit = "the number of values";
  if (std::ranges::any_of(module_.functions(), has_too_many_locals)) limit = "the number of local variables";
  if (flow_.greatest_depth() > limits::kControlFlowDepth)
    limit = "the nesting of branches, in which each 'else if' counts";
  if (module_.has_overlong_instruction()) limit = "the number of operands in one instruction";
  if (std::ranges::count_if(module_.section(Section::Globals), is_variable) > limits::kGlobalVariables) {
    limit = "the number of global variables";
  }
  if (limit.empty()) return true;
  diagnostics_.report(Diag::SpirvLimit, program_.functions[program_.entry_point].range, {limit});
  return false;
}

std::vector<Word> Lowering::run() {
  module_.require(Capability::Shader);
  if (has_memory_model_) module_.require(Capability::VulkanMemoryModel);
  if (program_.modes.has(Mode::VariablePointers)) module_.require(Capability::VariablePointers);
  if (program_.modes.has(Mode::MatrixMaintenance)) module_.require_extension("SPV_EXT_cooperative_matrix_maintenance1");
  describe_source();
  if (options_.for_debugger) {
    debugger_.emplace(builder_, program_, sources_, options_.with_debugger_text,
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
  if (options_.transform && (!options_.transform(module_) || !check_limits(limits::kIdBound))) return {};
  declare_requirements(module_);
  return write_module();
}

std::vector<uint32_t> lower(Program& program, const LowerOptions& options, const SourceMap& sources,
                            Diagnostics& diagnostics) {
  return Lowering(program, options, sources, diagnostics).run();
}

}  // namespace glslx::spirv
