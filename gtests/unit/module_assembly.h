#pragma once

#include <gtest/gtest.h>

#include <spirv-tools/libspirv.hpp>
#include <string>
#include <utility>
#include <vector>

#include "SPIRV/module/module.h"
#include "SPIRV/module/reader.h"

// Inputs for the tests of SPIRV/module, made by SPIRV-Tools so that they do not depend on the code under test.

namespace glslx::spirv {

/// Ids written as numbers keep them.
inline std::vector<Word> assemble(const std::string& text, Word minor = 6) {
  spvtools::SpirvTools tools(SPV_ENV_UNIVERSAL_1_6);
  tools.SetMessageConsumer([](auto, auto, const auto&, const char* message) { ADD_FAILURE() << message; });
  std::vector<Word> words;
  if (tools.Assemble(text, &words, SPV_TEXT_TO_BINARY_OPTION_PRESERVE_NUMERIC_IDS)) words[1] = 0x10000 | minor << 8;
  return words;
}

inline Module assemble_module(const std::string& text, Word minor = 6) {
  ReadResult result = read(assemble(text, minor));
  if (result.module) return std::move(*result.module);
  ADD_FAILURE() << "word " << result.error.offset << ": " << result.error.message;
  return Module(0);
}

/// What spirv-val says for the oldest Vulkan that takes the module's version. Empty if it is valid.
inline std::string vulkan_objection(const std::vector<Word>& words) {
  constexpr spv_target_env kByMinor[] = {SPV_ENV_VULKAN_1_0, SPV_ENV_VULKAN_1_1, SPV_ENV_VULKAN_1_1, SPV_ENV_VULKAN_1_1,
                                         SPV_ENV_VULKAN_1_2, SPV_ENV_VULKAN_1_2, SPV_ENV_VULKAN_1_3};
  spvtools::SpirvTools tools(kByMinor[words[1] >> 8 & 0xFF]);
  std::string messages;
  tools.SetMessageConsumer([&](auto, auto, const auto&, const char* message) { messages += message; });
  return tools.Validate(words) ? "" : "invalid: " + messages;
}

}  // namespace glslx::spirv
