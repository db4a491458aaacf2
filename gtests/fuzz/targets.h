#pragma once

#include <string_view>

#include "gtests/fuzz/report.h"

/// What the fuzzers call. Each takes any bytes; input.h says how it reads them.
namespace glslx::test {

using Target = void (*)(std::string_view input, Report& report);

void fuzz_preprocessor(std::string_view input, Report& report);

/// Compiles the first unit.
void fuzz_compile(std::string_view input, Report& report);

/// Links all units.
void fuzz_link(std::string_view input, Report& report);

/// Emulates the first unit, as a shader and as a module.
void fuzz_emulate(std::string_view input, Report& report);

/// Calls shaderc's interface or one of glslang's, by the first choice.
void fuzz_replacement(std::string_view input, Report& report);

/// Reads, writes, reflects, verifies and converts a module.
void fuzz_module(std::string_view input, Report& report);
/// The part of that which is about reflection.
void fuzz_reflection(std::string_view input, Report& report);

/// Reads a .npy file, and writes it again.
void fuzz_npy(std::string_view input, Report& report);

}  // namespace glslx::test
