#include "api/pipeline.h"

#include "SPIRV/lower/lower.h"
#include "SPIRV/lower/source_info.h"
#include "SPIRV/module/requirements.h"
#include "SPIRV/passes/pipeline.h"
#include "api/matrix_steps.h"
#include "api/public_diagnostics.h"

namespace glslang_ext {
namespace {

namespace spv = glslx::spirv;

spv::LowerOptions lower_options(const Options& options) {
  const bool with_debugger_text = options.debug_info == DebugInfo::DebuggerWithSource;
  return {.entry_point = options.entry_point,
          .with_names = options.debug_info != DebugInfo::None,
          .with_lines = options.debug_info == DebugInfo::Lines,
          .for_debugger = options.debug_info == DebugInfo::Debugger || with_debugger_text,
          .with_debugger_text = with_debugger_text};
}

/// Converts and checks the matrices as far as the options ask, and shows each finding at its place in the shader.
bool retarget_shader(spv::Module& module, const glslx::SourceMap& sources, const Options& options, Result& result) {
  if (!changes_or_checks(options.matrices)) return true;
  const spv::Module original = module;
  const Retargeted retargeted = retarget(module, requirements_of(module), options.matrices);
  result.matrix_target = retargeted.target;
  const std::vector<spv::InstId> places = places_of(module, retargeted.findings);
  for (size_t index = 0; index < places.size(); ++index) {
    const spv::Finding& finding = retargeted.findings.all()[index];
    // The front end has its own warnings about alignment, under -Wall.
    if (finding.id == spv::FindingId::StrideAlignment) continue;
    const glslx::SourceLoc loc = places[index] ? module[places[index]].loc : glslx::SourceLoc();
    add_public(to_public(as_given(original, module, finding), finding), {loc, {loc.offset + (loc ? 1 : 0)}}, sources,
               options, result.diagnostics);
  }
  return retargeted.findings.error_count() == 0;
}

void optimise_as_asked(spv::Module& module, Optimisation optimisation, const spv::PassObserver& observer) {
  switch (optimisation) {
    case Optimisation::None: break;
    case Optimisation::Speed: optimise(module, spv::Goal::Speed, observer); break;
    case Optimisation::Size: optimise(module, spv::Goal::Size, observer); break;
  }
}

}  // namespace

Result generate(const Analysis& analysis, const Options& options, const spv::PassObserver& observer) {
  Result result = result_of(analysis, options);
  if (!analysis.has_succeeded()) return result;
  const glslx::Program& program = *analysis.program;
  const spv::LowerOptions lowering = lower_options(options);
  glslx::Diagnostics diagnostics;

  std::optional<spv::Module> module = lower(program, lowering, analysis.sources, diagnostics);
  if (module && retarget_shader(*module, analysis.sources, options, result)) {
    optimise_as_asked(*module, options.optimisation, observer);
    if (check_module_limits(*module, program, diagnostics)) {
      declare(*module, requirements_of(*module));
      result.words = lowering.with_lines ? write_with_lines(*module, analysis.sources) : write(*module);
    }
  }

  for (Diagnostic& late : to_public(diagnostics, analysis.sources, options))
    result.diagnostics.push_back(std::move(late));
  if (has_error(result.diagnostics)) {
    result.status = Status::Error;
    result.words.clear();
  }
  return result;
}

Result run_pipeline(const std::vector<Source>& sources, const Options& options, glslx::DirectiveCache* cache) {
  return generate(*analyse(sources, options, cache), options);
}

}  // namespace glslang_ext
