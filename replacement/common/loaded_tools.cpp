#include "replacement/common/loaded_tools.h"

#ifdef GLSLANG_EXT_HAS_SPIRV_TOOLS_HEADERS
#include <spirv-tools/libspirv.h>

#include <memory>

#include "api/spirv_tools/target_env.h"
#include "api/spirv_tools/validator_guard.h"
#include "replacement/common/shared_library.h"
#endif

namespace glslang_ext::replacement {

#ifdef GLSLANG_EXT_HAS_SPIRV_TOOLS_HEADERS
namespace {

// clang-format off
#define EACH_TOOL(TOOL) \
  TOOL(spvContextCreate) TOOL(spvContextDestroy) TOOL(spvDiagnosticDestroy) \
  TOOL(spvBinaryToText) TOOL(spvTextDestroy) TOOL(spvTextToBinary) TOOL(spvBinaryDestroy) \
  TOOL(spvValidateWithOptions) TOOL(spvValidatorOptionsCreate) TOOL(spvValidatorOptionsDestroy)
// clang-format on

constexpr const char* kValidatorSetters[] = {
#define VALIDATOR_OPTION(setter, option) "spvValidatorOptions" #setter,
#include "api/spirv_tools/validator_options.def"
#undef VALIDATOR_OPTION
};

struct Tools {
#define FIELD(name) decltype(&::name) name = nullptr;  // NOLINT(bugprone-macro-parentheses)
  EACH_TOOL(FIELD)
#undef FIELD
  bool is_complete = true;
  /// Null where the library is too old for one, as the system's may be.
  void (*validator_setters[std::size(kValidatorSetters)])(spv_validator_options, bool) = {};
};

const Tools& tools() {
  static const Tools loaded = [] {
    const SharedLibrary library("spirv-tools", "SPIRV-Tools-shared");
    Tools found;
#define FIND(name) found.is_complete = library.find(#name, found.name) && found.is_complete;
    EACH_TOOL(FIND)
#undef FIND
    for (size_t index = 0; index < std::size(kValidatorSetters); ++index)
      library.find(kValidatorSetters[index], found.validator_setters[index]);
    return found;
  }();
  return loaded;
}

#undef EACH_TOOL

/// `step(context, diagnostic)` gives a `spv_result_t`.
template <class Step>
Outcome run_tool(spv_target_env environment, Step step) {
  if (!has_spirv_tools())
    return {false, "this needs SPIRV-Tools, and " + SharedLibrary::file_name("SPIRV-Tools-shared") + " was not loaded"};
  const std::unique_ptr<spv_context_t, decltype(&spvContextDestroy)> context(tools().spvContextCreate(environment),
                                                                             tools().spvContextDestroy);
  if (context == nullptr) return {false, "SPIRV-Tools is too old for the target"};
  spv_diagnostic diagnostic = nullptr;
  Outcome outcome{step(context.get(), &diagnostic) == SPV_SUCCESS, ""};
  if (!outcome.ok && diagnostic != nullptr) {
    const spv_position_t& at = diagnostic->position;
    if (diagnostic->isTextSource)
      outcome.message = std::to_string(at.line + 1) + ":" + std::to_string(at.column + 1) + ": ";
    outcome.message += diagnostic->error;
  }
  tools().spvDiagnosticDestroy(diagnostic);
  return outcome;
}

}  // namespace

bool has_spirv_tools() { return tools().is_complete; }

Outcome disassemble(std::span<const uint32_t> words, std::string& text) {
  return run_tool(SPV_ENV_UNIVERSAL_1_6, [&](spv_context context, spv_diagnostic* diagnostic) {
    constexpr uint32_t kStyle = SPV_BINARY_TO_TEXT_OPTION_INDENT | SPV_BINARY_TO_TEXT_OPTION_FRIENDLY_NAMES;
    spv_text written = nullptr;
    const spv_result_t result =
        tools().spvBinaryToText(context, words.data(), words.size(), kStyle, &written, diagnostic);
    if (result == SPV_SUCCESS) text.assign(written->str, written->length);
    tools().spvTextDestroy(written);
    return result;
  });
}

Outcome assemble(std::string_view text, Environment environment, std::vector<uint32_t>& words) {
  return run_tool(target_env(environment), [&](spv_context context, spv_diagnostic* diagnostic) {
    spv_binary binary = nullptr;
    const spv_result_t result = tools().spvTextToBinary(context, text.data(), text.size(), &binary, diagnostic);
    if (result == SPV_SUCCESS) words.assign(binary->code, binary->code + binary->wordCount);
    tools().spvBinaryDestroy(binary);
    return result;
  });
}

Outcome validate(std::span<const uint32_t> words, Environment environment) {
  const auto step = [&](spv_context context, spv_diagnostic* diagnostic) {
    const std::unique_ptr<spv_validator_options_t, decltype(&spvValidatorOptionsDestroy)> options(
        tools().spvValidatorOptionsCreate(), tools().spvValidatorOptionsDestroy);
    for (const auto set : tools().validator_setters) {
      if (set != nullptr) set(options.get(), true);
    }
    spv_const_binary_t binary{words.data(), words.size()};
    return tools().spvValidateWithOptions(context, options.get(), &binary, diagnostic);
  };
  return spirv_tools::guard_validator([&] { return run_tool(target_env(environment), step); });
}

#else
namespace {

Outcome built_without_tools() {
  return {false, "this needs SPIRV-Tools, and glslang-ext was built without its headers"};
}

}  // namespace

bool has_spirv_tools() { return false; }
Outcome disassemble(std::span<const uint32_t>, std::string&) { return built_without_tools(); }
Outcome assemble(std::string_view, Environment, std::vector<uint32_t>&) { return built_without_tools(); }
Outcome validate(std::span<const uint32_t>, Environment) { return built_without_tools(); }
#endif

}  // namespace glslang_ext::replacement
