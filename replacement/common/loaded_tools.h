#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "glslang_ext/spirv_tools.h"

/// SPIRV-Tools, loaded by the first call that needs it. Most programs make none, and then need no such library.
/// If it is missing, the outcome says so.
namespace glslang_ext::replacement {

using spirv_tools::Environment;
using spirv_tools::Outcome;

bool has_spirv_tools();

Outcome disassemble(std::span<const uint32_t> words, std::string& text);
Outcome assemble(std::string_view text, Environment environment, std::vector<uint32_t>& words);
Outcome validate(std::span<const uint32_t> words, Environment environment);

}  // namespace glslang_ext::replacement
