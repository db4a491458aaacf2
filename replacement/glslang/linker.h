#pragma once

#include <span>

#include "replacement/glslang/intermediate.h"

/// Linking and mapping, on the stages of a program that have shaders.
namespace glslang_ext::replacement {

using Stages = std::span<glslang::TIntermediate* const>;

bool link_program(Stages stages, EShMessages messages, TInfoSink& log);

/// Applies the shifts and sets. With `by_name`, what is numbered automatically gets one number in all stages.
bool map_program(Stages stages, EShMessages messages, bool by_name, TInfoSink& log);

}  // namespace glslang_ext::replacement
