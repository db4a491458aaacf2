#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "StandAlone/command.h"

namespace glslx::command {

/// The bytes of the output file for a module. `array_name` turns `WordFormat::Hex` into a C header.
std::string format_words(std::span<const uint32_t> words, WordFormat format, std::string_view array_name);

}  // namespace glslx::command
