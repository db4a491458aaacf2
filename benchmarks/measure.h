#pragma once

#include <cstdint>

#include "benchmarks/job_list.h"

namespace glslx::benchmark {

enum class Side : uint8_t { Ours, Upstream };

struct Cost {
  double cpu_ms = 0;
  double peak_mb = 0;  ///< Known only for a process.
  double module_bytes = 0;
};

std::vector<double> values_of(const std::vector<Cost>& costs, double Cost::*field);

double process_cpu_ms();

/// A library's module after its own optimiser: our passes, or spirv-opt's.
glslang_ext::Result compile_optimised(Side side, const std::vector<glslang_ext::Source>& sources,
                                      glslang_ext::Options options);

/// An empty static program.
Cost measure_floor();

/// All of glslc's jobs in one `--batch` process, on all cores.
Cost measure_batch(const std::vector<Job>& jobs);

/// Only the optimiser, in this process, on the module that the side's own front end made.
Cost measure_optimiser(const Job& job, Side side);

/// Compiles with a new process of the side's command. A job that gives no module throws.
Cost measure_cold(const Job& job, Side side);

/// Compiles with the side's library in a copy of this process, which must not have compiled yet. Loading the library
/// is not counted. A job that gives no module throws.
Cost measure_first(const Job& job, Side side);

/// Compiles with the side's library in this process. A job that gives no module throws.
Cost measure_warm(const Job& job, Side side);

/// How many jobs a second, by the clock, the side's library compiles on so many threads.
double measure_rate(const std::vector<Job>& jobs, Side side, unsigned thread_count);

}  // namespace glslx::benchmark
