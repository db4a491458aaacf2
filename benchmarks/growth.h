#pragma once

namespace glslx::benchmark {

/// Shows what ten times the functions, statements, constants and macros cost in time and memory.
void run_growth();

}  // namespace glslx::benchmark
