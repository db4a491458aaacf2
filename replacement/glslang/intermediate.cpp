#include "replacement/glslang/intermediate.h"

#include <algorithm>

#include "api/float_environment.h"
#include "api/guarded.h"
#include "api/pipeline.h"
#include "api/public_diagnostics.h"
#include "replacement/common/host_includes.h"
#include "replacement/common/messages.h"
#include "replacement/common/preprocess.h"
#include "replacement/glslang/environment.h"

namespace glslang {
namespace {

using namespace glslang_ext;               // NOLINT(google-build-using-namespace)
using namespace glslang_ext::replacement;  // NOLINT(google-build-using-namespace)

HostIncluder includer_of(TShader::Includer* includer, const UnitSource& source) {
  return [includer, &source](const IncludeRequest& request) -> std::optional<HostInclude> {
    const std::string path(request.path);
    const std::string from(request.depth == 1 && source.is_unnamed(request.includer) ? "" : request.includer);
    TShader::Includer::IncludeResult* found = request.is_system
                                                  ? includer->includeSystem(path.c_str(), from.c_str(), request.depth)
                                                  : includer->includeLocal(path.c_str(), from.c_str(), request.depth);
    if (found == nullptr) return std::nullopt;
    return HostInclude{found->headerName, text_of(found->headerData, found->headerLength),
                       [includer, found] { includer->releaseInclude(found); }};
  };
}

bool is_for_linker(const Diagnostic& diagnostic) {
  using glslx::Diag;
  constexpr Diag kOfWholeStage[] = {Diag::MissingMain,   Diag::UndefinedFunction, Diag::Recursion,
                                    Diag::MissingLayout, Diag::NeedsEarlyTests,   Diag::MissingDerivativeGroup};
  return std::ranges::any_of(kOfWholeStage, [&](Diag id) { return is(diagnostic, id); });
}

}  // namespace

template <class Step>
Result TIntermediate::read(const ParseRequest& request, Step step) {
  std::string fault = settings.wrong_setting.empty() ? fault_of(request) : settings.wrong_setting;
  if (!fault.empty()) return as_error(LibraryError::InvalidArgument, std::move(fault));

  const DefaultFloatEnvironment environment;
  const auto run = [&] {
    unit_options_ = options_for(settings, request);
    unit_options_.include = [this](const IncludeRequest& wanted) { return source.include(wanted, {}); };
    if (request.includer == nullptr) return step(source.sources(), unit_options_);

    HostIncludes includes(includer_of(request.includer, source));
    const IncludeCallback ask = [&](const IncludeRequest& wanted) { return includes.find(wanted); };
    Options asking = unit_options_;
    asking.include = [&](const IncludeRequest& wanted) { return source.include(wanted, ask); };
    source.forget_includes();
    Result result = step(source.sources(), asking);
    includes.explain(result.diagnostics);
    return result;
  };
  Result result = guarded(run, as_error);
  if (request.override_version != 0)
    std::erase_if(result.diagnostics, [](const Diagnostic& each) { return is(each, glslx::Diag::VersionOverridden); });
  return result;
}

bool TIntermediate::parse(const ParseRequest& request) {
  stage = {};
  forget_module();
  // `GlslangToSpv` has no way to fail, so the module is made here, where its errors can still be reported.
  Result result = read(request, [&](const std::vector<Source>& sources, const Options& options) {
    stage = {unit_options_, {{sources, &unit_options_}}, analyse(sources, options)};
    return generate();
  });
  std::erase_if(result.diagnostics, is_for_linker);
  if ((request.messages & EShMsgOnlyPreprocessor) != 0 && stage.analysis && stage.analysis->program)
    std::erase_if(result.diagnostics, [](const Diagnostic& each) { return each.severity == Severity::Error; });
  if (const std::string& name = settings.entry_point;
      !name.empty() && name != settings.module_entry_point() && result.status == Status::Success)
    result.diagnostics.push_back(
        {Severity::Warning,
         "",
         "the entry point stays 'main', and not '" + name + "', unless the source entry point is set too",
         {},
         {}});
  is_parsed_ = !has_error(result.diagnostics);
  log.add(std::move(result.diagnostics), request.messages);
  if ((request.messages & EShMsgAST) != 0 && stage.analysis) log.debug += dump(*stage.analysis);
  return is_parsed_;
}

bool TIntermediate::preprocess(const ParseRequest& request, std::string& text) {
  Result result = read(request, [&](const std::vector<Source>& sources, Options options) {
    if (names_client(request)) return preprocess_as_written(sources, options);
    options.client = Client::Vulkan;
    options.macros.push_back(Macro::undefine("VULKAN"));
    Result made = preprocess_as_written(sources, options);
    return std::ranges::any_of(made.diagnostics, is_about_old_version)
               ? unsupported("a version of GLSL that only OpenGL has")
               : made;
  });
  text = std::move(result.text);
  log.add(std::move(result.diagnostics), request.messages);
  return result.status == Status::Success;
}

const Result& TIntermediate::generate() {
  if (module_) return *module_;
  if (!stage.analysis)
    return module_.emplace(as_error(LibraryError::InvalidArgument, "the shader has not been parsed"));
  const DefaultFloatEnvironment environment;
  return module_.emplace(guarded([&] { return glslang_ext::generate(*stage.analysis, stage.options); }, as_error));
}

}  // namespace glslang
