#include "StandAlone/job_runner.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <functional>
#include <utility>

#include "StandAlone/depfile.h"
#include "StandAlone/matrix_search.h"
#include "StandAlone/out_of_memory.h"
#include "StandAlone/reflection_listing.h"
#include "StandAlone/text.h"
#include "StandAlone/tools.h"
#include "StandAlone/word_format.h"
#include "api/library_error.h"
#include "api/public_diagnostics.h"
#include "glslang-ext/base/diagnostic.h"
#include "glslang-ext/link/mismatch.h"

namespace glslx::command {
namespace {

using glslang_ext::Result;
using glslang_ext::Status;

constexpr int kGlslangLinkFailure = 3;

/// The faults that upstream finds only when it links, and gives a status of their own.
bool is_link_error(const glslang_ext::Diagnostic& diagnostic, bool has_several_files) {
  for (uint8_t id = 0; id < static_cast<uint8_t>(MismatchId::Count); ++id) {
    if (diagnostic.name == name_of(MismatchId{id})) return true;
  }
  const auto is = [&](Diag id) { return diagnostic.name == name_of(id); };
  return is(Diag::MissingMain) || is(Diag::UnitsDisagree) || is(Diag::EsUnits) ||
         (has_several_files && is(Diag::UndefinedFunction));
}

bool is_out_of_memory(const glslang_ext::Diagnostic& diagnostic) {
  return diagnostic.name == name_of(glslang_ext::LibraryError::OutOfMemory);
}

/// Upstream's commands disagree about `#version`: only glslc refuses the compatibility profile, and only glslc warns
/// when an option overrides the line.
void judge_version_as(CommandName name, Result& result) {
  if (name == CommandName::Glslang) {
    std::erase_if(result.diagnostics, [](const auto& each) { return each.name == name_of(Diag::VersionOverridden); });
    return;
  }
  for (glslang_ext::Diagnostic& diagnostic : result.diagnostics) {
    if (diagnostic.name != name_of(Diag::CompatibilityProfile)) continue;
    diagnostic.severity = glslang_ext::Severity::Error;
    result.status = Status::Error;
  }
}

}  // namespace

JobRunner::JobRunner(const Command& command, const Input& input, SharedFiles* shared)
    : command_(command), input_(input), shared_(shared), includer_(command, shared), options_(command.options) {
  options_.include = std::ref(includer_);
  options_.stage = static_cast<glslang_ext::Stage>(input.stage.value_or(Stage::Compute));
  options_.stage_from_pragma = input.pragma_may_set_stage && makes_module();
  if (command.uses_spirv_opt) options_.optimisation = glslang_ext::Optimisation::None;
}

Job JobRunner::run() {
  const auto steps = [&] {
    if (read_source() && accept(translate())) collect_outputs();
    includer_.append_identities(job_.sources);
  };
  if (runs_out_of_memory(steps)) fail_for_memory();
  return std::move(job_);
}

bool JobRunner::fail(int status, Fault::Kind kind, std::string message) {
  job_.status = status;
  job_.fault = Fault{kind, std::move(message)};
  return false;
}

bool JobRunner::fail_for_memory() {
  result_ = {};
  job_.outputs.clear();
  return fail(compile_failure(command_.name), Fault::Kind::OutOfMemory, quote(job_.name) + ": out of memory");
}

bool JobRunner::read_source() {
  const bool is_stream = input_.path == kStandardStream;
  const char* stream_name = command_.name == CommandName::Glslc ? "<stdin>" : "stdin";
  job_.name = is_stream ? stream_name : input_.path;

  FileContents contents = is_stream            ? read_standard_input()
                          : shared_ != nullptr ? shared_->read(input_.path)
                                               : read_file(input_.path);
  if (contents.error != 0) {
    return fail(kExitFailure, Fault::Kind::UnreadableInput,
                "cannot open input file: " + quote(job_.name) + ": " + std::strerror(contents.error));
  }
  text_ = std::move(contents.text);
  if (is_stream || contents.is_stream) job_.stream = UsedStream{input_.path, text_};
  job_.sources.push_back(contents.identity);
  return true;
}

Result JobRunner::translate() {
  if (!makes_module()) return glslang_ext::preprocess(sources(), options_);
  return shared_ != nullptr ? shared_->compiler().compile_one(sources(), options_)
                            : glslang_ext::compile(sources(), options_);
}

bool JobRunner::accept(Result result) {
  result_ = std::move(result);
  if (std::ranges::any_of(result_.diagnostics, is_out_of_memory)) return fail_for_memory();
  if (!check_stage()) return false;
  job_.matrix_target = result_.matrix_target;
  job_.matrix_notes = result_.matrix_notes;
  judge_version_as(command_.name, result_);
  return take_verdict() && apply_spirv_tools();
}

void JobRunner::look_for_matrices() {
  if (!command_.has_matrix_option() || !makes_module()) return;
  job_.may_have_matrices = may_have_matrices(sources(), options_);
}

std::string JobRunner::own_rule() const {
  return dependency_rule(input_.rule_target, {&input_, 1}, result_.included_files);
}

/// The library's messages about the stage know neither the file nor the options, so these take their place.
bool JobRunner::check_stage() {
  const std::optional<std::string>& pragma = result_.stage_pragma;
  if (options_.stage_from_pragma && pragma && !stage_of_glslc_name(*pragma)) {
    return fail(kExitFailure, Fault::Kind::UnknownStage,
                quote(job_.name) + ": stage not recognized: " + quote(*pragma));
  }
  if (makes_module() && !input_.stage && !pragma) {
    // Errors of the guessed stage mean nothing, but one in the directives may have hidden the pragma.
    result_ = glslang_ext::preprocess(sources(), options_);
    if (result_.status != Status::Success) return take_verdict();
    return fail(kExitFailure, Fault::Kind::UnknownStage,
                quote(job_.name) + ": the name gives no stage; put -fshader-stage=STAGE before it");
  }
  return true;
}

bool JobRunner::take_verdict() {
  if (!command_.is_for_vulkan && std::ranges::any_of(result_.diagnostics, glslang_ext::is_about_old_version)) {
    job_.unsupported = "the GLSL version of " + quote(job_.name);
    return false;
  }
  job_.diagnostics = std::move(result_.diagnostics);
  if (result_.status != Status::Error) return result_.status == Status::Success;

  const bool only_link_errors = std::all_of(job_.diagnostics.begin(), job_.diagnostics.end(), [&](const auto& each) {
    return each.severity != glslang_ext::Severity::Error || is_link_error(each, command_.linking.has_value());
  });
  const bool reports_link = only_link_errors && command_.name == CommandName::Glslang;
  job_.status = reports_link ? kGlslangLinkFailure : compile_failure(command_.name);
  return false;
}

bool JobRunner::apply_spirv_tools() {
  if (!command_.needs_spirv_tools()) return true;
  const SpirvTools& tools = *available_spirv_tools();
  const glslang_ext::spirv_tools::Environment environment = {result_.vulkan, result_.spirv, options_.preserve_bindings,
                                                             options_.compile_only};

  using glslang_ext::spirv_tools::Goal;
  const Goal goal = command_.options.optimisation == glslang_ext::Optimisation::Size ? Goal::Size : Goal::Performance;
  if (command_.runs_spirv_opt() && !check("optimise", tools.optimise(result_.words, environment, goal))) return false;
  if (command_.validate && !check("validate", tools.validate(result_.words, environment))) return false;
  if (command_.product != Product::Assembly && !command_.print_assembly) return true;
  return check("disassemble", tools.disassemble(result_.words, assembly_));
}

bool JobRunner::check(const char* step, const glslang_ext::spirv_tools::Outcome& outcome) {
  if (outcome.ok) return true;
  return fail(compile_failure(command_.name), Fault::Kind::SpirvToolsFailed,
              quote(job_.name) + ": SPIRV-Tools failed to " + step + " the module: " + outcome.message);
}

std::string JobRunner::take_product() {
  switch (command_.product) {
    case Product::Assembly: return std::move(assembly_);
    case Product::Preprocessed: return std::move(result_.text);
    case Product::Dependencies: return own_rule();
    case Product::Module: break;
  }
  return format_words(result_.words, command_.word_format, command_.array_name);
}

void JobRunner::collect_outputs() {
  job_.outputs.push_back({input_.output, take_product()});
  if (!input_.depfile.empty()) {
    job_.outputs.push_back({input_.depfile, own_rule()});
  }
  if (command_.print_assembly) job_.outputs.push_back({std::string(kStandardStream), std::move(assembly_)});
  if (command_.lists_reflection && makes_module()) list_reflection(std::array{&words()}, command_, job_);
}

}  // namespace glslx::command
