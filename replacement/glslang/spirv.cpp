// From an intermediate to words.

#include "replacement/glslang/spirv.h"

#include <algorithm>
#include <cstdio>

#include "SPIRV/module/enums.h"
#include "SPIRV/module/reader.h"
#include "api/float_environment.h"
#include "api/guarded.h"
#include "replacement/common/messages.h"
#include "replacement/common/versions.h"

namespace glslang_ext::replacement {
namespace {

using glslang::SpvOptions;
using glslang::TIntermediate;

DebugInfo debug_info_for(const SpvOptions& options) {
  if (options.stripDebugInfo) return DebugInfo::None;
  if (options.emitNonSemanticShaderDebugSource) return DebugInfo::DebuggerWithSource;
  if (options.emitNonSemanticShaderDebugInfo) return DebugInfo::Debugger;
  return options.generateDebugInfo ? DebugInfo::Lines : DebugInfo::Names;
}

Optimisation optimisation_for(const SpvOptions& options) {
  if (options.disableOptimizer) return Optimisation::None;
  return options.optimizePerformance ? Optimisation::Speed
         : options.optimizeSize      ? Optimisation::Size
                                     : Optimisation::None;
}

/// `setSourceFile` names the strings that have no name, but only in debug information.
void name_source(TIntermediate& intermediate) {
  const std::string& name = intermediate.settings.source_file;
  if (name.empty() || !intermediate.stage.analysis) return;
  glslx::SourceMap& sources = intermediate.stage.analysis->sources;
  for (uint32_t index = 0; index < sources.file_count(); ++index) {
    const glslx::SourceFile& file = sources.file(glslx::FileId(index));
    if (file.kind != glslx::FileKind::Source || !intermediate.source.is_unnamed(file.name)) continue;
    sources.rename_file(glslx::FileId(index), name);
    intermediate.forget_module();
  }
}

void warn_of_unused_details(const TIntermediate& intermediate, const SpvOptions& options, spv::SpvBuildLogger& logger) {
  const auto was_compiled = [&](const std::string& text) { return intermediate.source.holds(text); };
  if (!std::ranges::all_of(intermediate.settings.source_texts, was_compiled))
    logger.warning("the debug information holds the text that was compiled, not the text that was added");
  if (options.compilerSignature != nullptr || options.commandLineArguments != nullptr ||
      options.currentWorkingDirectory != nullptr)
    logger.warning(unsupported_text("naming the compiler, its arguments or its folder in debug information"));
}

/// They end the debug instructions, so they come right before the first annotation or type.
void add_processes(const std::vector<std::string>& processes, std::vector<uint32_t>& words) {
  using glslx::spirv::kHeaderWords;
  using glslx::spirv::Op;
  constexpr Op kEarlier[] = {Op::Capability, Op::Extension,       Op::ExtInstImport,   Op::MemoryModel,
                             Op::EntryPoint, Op::ExecutionMode,   Op::ExecutionModeId, Op::String,
                             Op::Source,     Op::SourceContinued, Op::SourceExtension, Op::Name,
                             Op::MemberName, Op::ModuleProcessed};
  constexpr size_t kLongestText = 4 * 0xFFFE - 1;
  size_t at = kHeaderWords;
  while (at < words.size() && std::ranges::count(kEarlier, static_cast<Op>(words[at] & 0xFFFF)) != 0)
    at += words[at] >> 16;
  for (const std::string& process : processes) {
    const std::string_view text = std::string_view(process.c_str()).substr(0, kLongestText);
    std::vector<uint32_t> instruction(2 + text.size() / 4);
    instruction[0] = static_cast<uint32_t>(instruction.size()) << 16 | static_cast<uint32_t>(Op::ModuleProcessed);
    for (size_t index = 0; index < text.size(); ++index)
      instruction[1 + index / 4] |= uint32_t{static_cast<uint8_t>(text[index])} << 8 * (index % 4);
    words.insert(words.begin() + static_cast<ptrdiff_t>(at), instruction.begin(), instruction.end());
    at += instruction.size();
  }
}

void apply(const SpvOptions& wanted, TIntermediate& intermediate) {
  LinkedStage& stage = intermediate.stage;
  if (stage.options.debug_info != debug_info_for(wanted) || stage.options.optimisation != optimisation_for(wanted))
    intermediate.forget_module();
  stage.options.debug_info = debug_info_for(wanted);
  stage.options.optimisation = optimisation_for(wanted);
  if (wanted.compileOnly && !stage.options.compile_only && stage.analysis) {
    stage.options.compile_only = true;
    stage.analysis = analyse_units(stage.units, stage.options);
    intermediate.forget_module();
  }
}

std::vector<uint32_t> generate_unguarded(TIntermediate& intermediate, const SpvOptions& options,
                                         spv::SpvBuildLogger& logger) {
  apply(options, intermediate);
  const bool has_lines = intermediate.stage.options.debug_info > DebugInfo::Names;
  if (has_lines) name_source(intermediate);
  const Result& result = intermediate.generate();
  for (const Diagnostic& diagnostic : result.diagnostics) {
    if (diagnostic.severity != Severity::Error) continue;
    logger.error(diagnostic.message);
    // Most callers pass no logger.
    intermediate.log.add({diagnostic}, EShMsgDefault);
  }
  std::vector<uint32_t> words = result.words;
  if (words.empty()) return words;
  if (has_lines) warn_of_unused_details(intermediate, options, logger);
  if (has_lines && result.spirv != SpirvVersion::V1_0) add_processes(intermediate.settings.processes, words);
  if (options.validate) validate_module(intermediate, words, logger);
  if (options.disassemble) std::fputs(assembly_of(words).c_str(), stdout);
  intermediate.last_words = words;
  intermediate.last_options = options;
  intermediate.last_options.disassemble = false;
  return words;
}

}  // namespace

std::vector<uint32_t> generate_module(const TIntermediate& intermediate, const SpvOptions& options,
                                      spv::SpvBuildLogger& logger) {
  const DefaultFloatEnvironment environment;
  // No intermediate is made constant, and the interface gives a program no way to see it change.
  auto& own = const_cast<TIntermediate&>(intermediate);
  const std::lock_guard lock(own.mutex);
  return guarded([&] { return generate_unguarded(own, options, logger); },
                 [&](LibraryError, const char* message) {
                   logger.error(message);
                   return std::vector<uint32_t>();
                 });
}

void validate_module(const TIntermediate& intermediate, std::span<const uint32_t> words, spv::SpvBuildLogger& logger) {
  const Options& options = intermediate.stage.options;
  const Outcome outcome = validate(words, {.vulkan = options.vulkan.value_or(VulkanVersion::V1_0),
                                           .spirv = to_spirv_version(words.size() > 1 ? words[1] : 0),
                                           .is_library = options.compile_only});
  if (outcome.ok) return;
  if (has_spirv_tools()) {
    logger.error("the module is invalid: " + outcome.message);
  } else {
    logger.warning("the module was not validated: " + outcome.message);
  }
}

std::string assembly_of(std::span<const uint32_t> words) {
  std::string text;
  const Outcome outcome = disassemble(words, text);
  return outcome.ok ? text : "; error: " + outcome.message + "\n";
}

}  // namespace glslang_ext::replacement

namespace glslang {

void GlslangToSpv(const TIntermediate& intermediate, std::vector<unsigned>& spirv, spv::SpvBuildLogger* logger,
                  SpvOptions* options) {
  spv::SpvBuildLogger unread;
  const std::vector<uint32_t> words = glslang_ext::replacement::generate_module(
      intermediate, options != nullptr ? *options : SpvOptions(), logger != nullptr ? *logger : unread);
  spirv.insert(spirv.end(), words.begin(), words.end());
}

void GlslangToSpv(const TIntermediate& intermediate, std::vector<unsigned>& spirv, SpvOptions* options) {
  GlslangToSpv(intermediate, spirv, nullptr, options);
}

}  // namespace glslang
