#pragma once

#include <span>

#include "glslang-ext/tree/program.h"

namespace glslx {

/// Gives the automatic bindings and locations anew, so that a resource has one binding in all stages, and an input has
/// the location of the output that has its name. The stages are in the order of a pipeline.
void number_by_name(std::span<Program* const> stages, bool has_automatic_bindings);

}  // namespace glslx
