#include "glslang_ext/spirv_tools.h"

#include <spirv-tools/libspirv.hpp>
#include <spirv-tools/optimizer.hpp>
#include <utility>

#include "api/spirv_tools/target_env.h"
#include "api/spirv_tools/validator_guard.h"

namespace glslang_ext::spirv_tools {
namespace {

spvtools::ValidatorOptions validator_options() {
  spvtools::ValidatorOptions options;
#define VALIDATOR_OPTION(setter, option) options.setter(true);
#include "api/spirv_tools/validator_options.def"
#undef VALIDATOR_OPTION
  return options;
}

spvtools::MessageConsumer collect_errors(Outcome& outcome) {
  return [&outcome](spv_message_level_t level, const char*, const spv_position_t&, const char* message) {
    if (level > SPV_MSG_ERROR) return;
    if (!outcome.message.empty()) outcome.message += '\n';
    outcome.message += message;
    outcome.message.erase(outcome.message.find_last_not_of('\n') + 1);
  };
}

Outcome disassemble_with(uint32_t option, const std::vector<uint32_t>& words, std::string& text) {
  Outcome outcome;
  spvtools::SpirvTools tools(SPV_ENV_UNIVERSAL_1_6);
  tools.SetMessageConsumer(collect_errors(outcome));
  outcome.ok = tools.Disassemble(words, &text, SPV_BINARY_TO_TEXT_OPTION_INDENT | option);
  return outcome;
}

}  // namespace

Outcome validate(const std::vector<uint32_t>& words, Environment environment) {
  Outcome outcome;
  spvtools::SpirvTools tools(target_env(environment));
  tools.SetMessageConsumer(collect_errors(outcome));
  return guard_validator([&] {
    outcome.ok = tools.Validate(words.data(), words.size(), validator_options());
    return outcome;
  });
}

Outcome optimise(std::vector<uint32_t>& words, Environment environment, Goal goal) {
  Outcome outcome;
  spvtools::Optimizer optimizer(target_env(environment));
  optimizer.SetMessageConsumer(collect_errors(outcome));
  if (goal == Goal::Size) {
    optimizer.RegisterSizePasses();
  } else {
    optimizer.RegisterPerformancePasses();
  }

  spvtools::OptimizerOptions options;
  options.set_validator_options(validator_options());
  options.set_preserve_bindings(environment.preserve_bindings);
  return guard_validator([&] {
    std::vector<uint32_t> optimised;
    outcome.ok = optimizer.Run(words.data(), words.size(), &optimised, options);
    if (outcome.ok) words = std::move(optimised);
    return outcome;
  });
}

Outcome disassemble(const std::vector<uint32_t>& words, std::string& text) {
  return disassemble_with(SPV_BINARY_TO_TEXT_OPTION_FRIENDLY_NAMES, words, text);
}

Outcome disassemble_raw(const std::vector<uint32_t>& words, std::string& text) {
  return disassemble_with(SPV_BINARY_TO_TEXT_OPTION_HANDLE_UNKNOWN_OPCODES, words, text);
}

Outcome assemble(const std::string& text, std::vector<uint32_t>& words) {
  Outcome outcome;
  spvtools::SpirvTools tools(SPV_ENV_UNIVERSAL_1_6);
  tools.SetMessageConsumer([&](spv_message_level_t, const char*, const spv_position_t& at, const char* message) {
    outcome.message = "line " + std::to_string(at.line + 1) + ": " + message;
  });
  outcome.ok = tools.Assemble(text, &words, SPV_TEXT_TO_BINARY_OPTION_PRESERVE_NUMERIC_IDS);
  return outcome;
}

}  // namespace glslang_ext::spirv_tools
