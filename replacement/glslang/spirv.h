#pragma once

#include <glslang/SPIRV/GlslangToSpv.h>

#include <span>
#include <vector>

#include "replacement/common/loaded_tools.h"
#include "replacement/glslang/intermediate.h"

namespace glslang_ext::replacement {

/// The module of a stage as the options ask for it, or nothing, with the reasons in the logger.
std::vector<uint32_t> generate_module(const glslang::TIntermediate& intermediate, const glslang::SpvOptions& options,
                                      spv::SpvBuildLogger& logger);

void validate_module(const glslang::TIntermediate& intermediate, std::span<const uint32_t> words,
                     spv::SpvBuildLogger& logger);

/// Standard assembly, or a comment that says why there is none.
std::string assembly_of(std::span<const uint32_t> words);

}  // namespace glslang_ext::replacement
