#pragma once

namespace glslx::benchmark {

/// Times kernels on lavapipe: our optimiser's beside upstream's, and emulated matrices beside the driver's and beside
/// none. Returns whether the three products are equal.
bool run_kernels();

}  // namespace glslx::benchmark
