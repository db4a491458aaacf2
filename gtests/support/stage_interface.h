#pragma once

#include "gtests/support/interface.h"
#include "gtests/support/listing.h"

namespace glslx::test {

/// Adds what the pipeline and the neighbouring stages see: the execution model and modes, the inputs, outputs and
/// payloads, and the instructions that end an invocation, emit something, start other shaders or take the interlock.
void add_stage_interface(const Listing& module, Interface& found);

}  // namespace glslx::test
