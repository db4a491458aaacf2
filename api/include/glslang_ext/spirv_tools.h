#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "glslang_ext/compile.h"

/// The steps that SPIRV-Tools performs on a finished module. Link glslang-ext::spirv-tools to use them.
namespace glslang_ext::spirv_tools {

struct Environment {
  VulkanVersion vulkan = VulkanVersion::V1_0;
  SpirvVersion spirv = SpirvVersion::V1_0;
  bool preserve_bindings = false;  ///< `optimise` keeps the resources that nothing uses.
  bool is_library = false;         ///< The module is for a linker, so only SPIR-V's own rules hold.
};

struct Outcome {
  bool ok = false;
  std::string message;  ///< Why the step failed.
};

enum class Goal : uint8_t { Performance, Size };

/// Checks a module by Vulkan's rules, for a device with the optional features that relax them, such as scalar layout.
Outcome validate(const std::vector<uint32_t>& words, Environment environment);

/// Validates, then runs the passes of `spirv-opt -O` or `-Os`. A failure leaves `words` as it was.
Outcome optimise(std::vector<uint32_t>& words, Environment environment, Goal goal);

/// Writes standard assembly, with a header and friendly names, to `text`.
Outcome disassemble(const std::vector<uint32_t>& words, std::string& text);

/// The same with numeric ids, and with `OpUnknown` for an instruction that SPIRV-Tools does not know.
Outcome disassemble_raw(const std::vector<uint32_t>& words, std::string& text);

/// Reads standard assembly, for SPIR-V 1.6. Numeric ids keep their numbers.
Outcome assemble(const std::string& text, std::vector<uint32_t>& words);

}  // namespace glslang_ext::spirv_tools
